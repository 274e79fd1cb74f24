package saves

// settingsVersion is the version of the settings files that are written.
const settingsVersion = 2

// settingsUpgrades carries settings to each version from the one before. A key
// that a file lacks has its standard value, so a new key needs nothing here.
var settingsUpgrades = [settingsVersion + 1]func(*settingsFile){
	2: func(f *settingsFile) {
		// Outside the valley, version 1 allowed seasons of any length, since they were not used.
		if !f.Valley.Enabled && f.Valley.SeasonSteps >= 0 && f.Valley.SeasonSteps < 10 {
			f.Valley.SeasonSteps = 1000
		}
	},
}

func (f *settingsFile) upgrade() {
	for f.Version < settingsVersion {
		f.Version++
		settingsUpgrades[f.Version](f)
	}
}
