package genome

// Op is one step of an SV-rule.
type Op uint8

// The operands and operators. Creatures 1 lobes have those below Excite.
const (
	OpEnd Op = iota
	OpZero
	OpOne
	Op64
	Op255
	OpChem0
	OpChem1
	OpChem2
	OpChem3
	OpState
	OpOutput
	OpThreshold
	OpType0
	OpType1
	OpAnded0
	OpAnded1
	OpInput
	OpConduct
	OpSusceptibility
	OpSTW
	OpLTW
	OpStrength
	OpTrue
	OpPlus
	OpMinus
	OpTimes
	OpIncrement
	OpDecrement
	OpSpare0
	OpSpare1
	OpExcite  // the total of a cell's links, if above zero
	OpInhibit // minus that total, if below zero

	// OpCount is the number of steps that a savannah lobe's rules may use.
	OpCount = int(iota)
)

// Rule is an SV-rule, read left to right until OpEnd.
type Rule [8]Op
