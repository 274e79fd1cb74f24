package trial

// String names the site in the saved form.
func (s site) String() string {
	return [...]string{
		linkWeight: "link-weight", emitterThreshold: "emitter-threshold", emitterGain: "emitter-gain", emitterPeriod: "emitter-period", flowWeight: "flow-weight",
	}[s]
}
