package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/school"
	"savannah/saves"
)

type trainOptions struct {
	pet, slap string
	course    school.Course
	out       string
	force     bool
}

type trainPoint struct {
	Lessons int     `json:"lessons"`
	Trained float64 `json:"trained"`
	Control float64 `json:"control"`
}

type trainResult struct {
	Deed          string       `json:"deed"`
	Touch         string       `json:"touch"`
	Creatures     int          `json:"creatures"`
	Opportunities int          `json:"opportunities"`
	Touches       float64      `json:"touches"`
	Trained       float64      `json:"trained"`
	Control       float64      `json:"control"`
	TrainedLater  float64      `json:"trained_later"`
	ControlLater  float64      `json:"control_later"`
	TrainedDied   int          `json:"trained_died"`
	ControlDied   int          `json:"control_died"`
	DiedInClass   int          `json:"died_in_class"`
	Curve         []trainPoint `json:"curve"`
	File          string       `json:"file,omitempty"`
}

func trainCommand() *cobra.Command {
	var o trainOptions
	cmd := &cobra.Command{
		Use:   "train [FILE]",
		Short: "Pet or slap creatures for a habit, and measure what they learn",
		Long: `Train creatures as a person at the window would: stage the chance to do a deed,
coax with words if need be, and pet or slap up to two seconds after it is done.
Untrained twins get the same stagings and words, but no touch.

FILE is a genome or a creature; the default is the founder. A deed is approach,
flee or look with fruit, cereal, water, cover, shade, toy or hand; or eat fruit,
eat cereal, drink water or play toy. --times 0 only measures the habit.`,
		Example: `  savannah train --slap "eat fruit"
  savannah train --pet "approach hand" --out tame` + saves.CreatureExtension + `
  savannah train tame` + saves.CreatureExtension + ` --pet "look toy" --times 5 --creatures 1`,
		Args: cobra.MaximumNArgs(1),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.pet, "pet", "", `the deed to reward, as "VERB NOUN"`)
	flags.StringVar(&o.slap, "slap", "", `the deed to punish, as "VERB NOUN"`)
	flags.IntVar(&o.course.Times, "times", 10, "pets or slaps for each creature")
	flags.IntVar(&o.course.Creatures, "creatures", 200, "creatures to train, each with a twin")
	flags.Uint64Var(&o.course.Seed, "seed", 1, "the seed for creatures and stagings")
	flags.BoolVar(&o.course.Valley, "valley", false, "hold the lessons, and spend the two days after them, in the valley")
	flags.StringVar(&o.out, "out", "", "save the first trained creature to this file")
	flags.BoolVar(&o.force, "force", false, "replace the file if it exists")
	return cmd
}

func (o *trainOptions) run(cmd *cobra.Command, args []string) error {
	touch, err := o.settle()
	if err != nil {
		return usageError{err}
	}
	if err := checkWritable(o.force, o.out); err != nil {
		return err
	}
	specimen, err := saves.Load(append(args, "founder")[0])
	if err != nil {
		return err
	}
	bar := startProgress(cmd, "creatures", o.course.Creatures)
	o.course.Progress = bar.advance
	outcome, err := o.course.Run(cmd.Context(), func(index int, seed uint64) *creature.Creature { return enrol(specimen, index, seed) })
	bar.finish()
	if err != nil {
		return err
	}
	if o.out != "" && outcome.Graduate.Physiology().Dying {
		return fmt.Errorf("the creature died before its lessons were over, so %s was not written; give fewer --times, or a younger creature", o.out)
	}
	if o.out != "" {
		graduate := *cmp.Or(specimen.Individual, &saves.Individual{})
		graduate.Creature = outcome.Graduate
		if err := offerForce(saves.WriteCreature(o.out, saves.Overwrite(o.force), &graduate)); err != nil {
			return err
		}
	}
	result := o.result(touch, outcome)
	return printResult(cmd, result, result.describe)
}

// settle fills in the course from --pet or --slap, and names the touch.
func (o *trainOptions) settle() (touch string, err error) {
	if (o.pet == "") == (o.slap == "") {
		return "", fmt.Errorf(`give either --pet or --slap, such as --pet "%s"`, school.Deeds()[0])
	}
	if touch, o.course.Touch = "pet", school.Pet; o.pet == "" {
		touch, o.course.Touch = "slap", school.Slap
	}
	if o.course.Deed, err = school.ParseDeed(o.pet + o.slap); err != nil {
		return "", err
	}
	if _, err := saves.FormatFor(o.out); err == nil {
		return "", fmt.Errorf("%s would hold only a genome, and lose the lesson; end the name with %s", o.out, saves.CreatureExtension)
	}
	return touch, o.course.Validate()
}

// enrol copies a creature, or hatches adults of alternate sexes from a genome.
func enrol(specimen saves.Specimen, index int, seed uint64) *creature.Creature {
	if specimen.Individual != nil {
		c := specimen.Individual.Creature.Clone()
		c.Reseed(seed)
		return c
	}
	c := creature.Hatch(specimen.Genome, cmp.Or(specimen.Sex, genome.Male+genome.Sex(index%2)), seed)
	c.GrowTo(genome.Adult)
	return c
}

func (o *trainOptions) result(touch string, outcome school.Outcome) trainResult {
	last := outcome.Curve[len(outcome.Curve)-1]
	r := trainResult{
		Deed: o.course.Deed.String(), Touch: touch, Creatures: o.course.Creatures,
		Opportunities: outcome.Opportunities, Touches: outcome.Touches,
		Trained: last.Trained, Control: last.Control, TrainedLater: outcome.Later.Trained, ControlLater: outcome.Later.Control,
		TrainedDied: outcome.Died[0], ControlDied: outcome.Died[1], DiedInClass: outcome.DiedInClass, File: o.out,
	}
	for lessons, shares := range outcome.Curve {
		r.Curve = append(r.Curve, trainPoint{lessons, shares.Trained, shares.Control})
	}
	return r
}

func (r trainResult) describe(w *strings.Builder) {
	const barWidth = 40
	fmt.Fprintf(w, "A %s for %q: share of %d opportunities taken\n\n%-14s %7s %7s\n", r.Touch, r.Deed, r.Opportunities, "lessons", "trained", "twins")
	row := func(label string, trained, control float64) {
		fmt.Fprintf(w, "%-14s %7.2f %7.2f  %s\n", label, trained, control, strings.Repeat("█", int(trained*barWidth+0.5)))
	}
	for _, point := range r.Curve {
		row(fmt.Sprint(point.Lessons), point.Trained, point.Control)
	}
	row("two days later", r.TrainedLater, r.ControlLater)
	if r.DiedInClass > 0 {
		fmt.Fprintf(w, "\n%d of %d died before the lessons were over, and the dead take no opportunities. Give fewer --times, or a younger creature.\n", r.DiedInClass, r.Creatures)
	} else if lessons := len(r.Curve) - 1; r.Touches < float64(lessons)-0.5 {
		fmt.Fprintf(w, "\nEach creature got %.1f %ss, not %d: in the other lessons it would not %s even when coaxed.\n", r.Touches, r.Touch, lessons, r.Deed)
	}
	if r.TrainedDied+r.ControlDied > 0 {
		fmt.Fprintf(w, "\n%d trained creatures and %d twins died in those two days, and were measured as they last were.\n", r.TrainedDied, r.ControlDied)
	}
	if r.File != "" {
		fmt.Fprintf(w, "\nSaved the first trained creature to %s.\n", r.File)
	}
}
