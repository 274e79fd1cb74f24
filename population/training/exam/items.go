package exam

// leastEffect is the least that a lesson must do before a share of its effect means anything.
const leastEffect = 0.2

// apart is the rule that the first case is taken so often, and the second hardly at all.
func apart(least float64) func([]Figure) bool {
	return func(f []Figure) bool { return f[0].Trained >= least && f[1].Trained <= 0.2 }
}

// keeps reports whether an effect was real, and three quarters of it remain.
func keeps(before, after float64) bool { return before >= leastEffect && after >= 0.75*before }

func halves(f Figure) bool { return f.Control >= leastEffect && f.Trained <= f.Control/2 }

const (
	toldApart = "the first is at least 0.75, and the second at most 0.2"
	onItsWord = "the first is at least 0.6, and the second at most 0.2"
)

var items = []item{
	{
		"habit", "3 pets for a rare deed; 3 slaps for a common one", "the first rises by 0.4, and the second halves",
		habit, func(f []Figure) bool { return f[0].effect() >= 0.4 && halves(f[1]) },
	},
	{"discrimination", "10 pets under one cue, 10 slaps under another", toldApart, discrimination, apart(0.75)},
	{"reversal", "a discrimination, then 15 of each the other way round", toldApart, reversal, apart(0.75)},
	{
		"two-cues", "15 each of AX+, AY-, BX-, BY+", "each petted case leads each slapped one by 0.4",
		twoCues, func(f []Figure) bool { return min(f[0].Trained, f[3].Trained)-max(f[1].Trained, f[2].Trained) >= 0.4 },
	},
	{
		"many", "eight lessons in turn, on different deeds", "the first keeps three quarters of its effect",
		many, func(f []Figure) bool { return keeps(f[0].effect(), f[1].effect()) },
	},
	{"trick", "15 pets for a rare deed on a made-up word, 15 slaps on another", onItsWord, trick, apart(0.6)},
	{"name", "15 pets for coming to its name, none for coming to another's", onItsWord, name, apart(0.6)},
	{
		"generalising", "10 slaps for eating food of one colour", "another colour suffers at most half as much",
		generalising, func(f []Figure) bool { return -f[0].effect() >= leastEffect && f[1].effect() >= f[0].effect()/2 },
	},
	{
		"blocking", "10 of A+, then 10 of AB+", "B alone gains under half of what it does without the first phase",
		blocking, func(f []Figure) bool { return f[1].effect() >= leastEffect && f[0].effect() < f[1].effect()/2 },
	},
	{
		"clicker", "a word paired with 10 pets, then used 10 times as the only reward", "a rare deed rises by 0.3",
		clicker, func(f []Figure) bool { return f[0].effect() >= 0.3 },
	},
	{
		"chain", "three deeds in order on one word, petted at the end, last link first", "half complete it",
		chain, func(f []Figure) bool { return f[0].Trained >= 0.5 && f[0].effect() >= leastEffect },
	},
	{
		"taste", "two meals of one colour, with sickness 100 steps later and no hand", "that colour halves, and another does not",
		taste, func(f []Figure) bool { return halves(f[0]) && f[1].Trained > f[1].Control/2 },
	},
	{
		"memory", "a discrimination, two days in the garden, a save and a reload", "three quarters of the gap remains",
		memory, func(f []Figure) bool { return keeps(f[0].effect()-f[1].effect(), f[2].effect()-f[3].effect()) },
	},
	{"old-age", "a discrimination, in the last third of a life", toldApart, oldAge, apart(0.75)},
}
