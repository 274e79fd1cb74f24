package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/population/training"
	"savannah/saves"
)

type trainOptions struct {
	pet, slap string
	course    training.Course
	out       string
	sex       genome.Sex
	files     fileWriter
}

func trainCommand() *cobra.Command {
	o := trainOptions{course: training.Course{Times: 10, Creatures: 200}}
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
  savannah train --pet "approach hand" --sex female --out tame` + saves.CreatureExtension + `
  savannah train tame` + saves.CreatureExtension + ` --pet "look toy" --times 5 --creatures 1`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyGenome),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.pet, "pet", "", `the deed to reward, as "VERB NOUN"`)
	flags.StringVar(&o.slap, "slap", "", `the deed to punish, as "VERB NOUN"`)
	flags.Var(between(&o.course.Times, 0, training.MostTimes), "times", "pets or slaps for each creature")
	flags.Var(between(&o.course.Creatures, 1, training.MostCreatures), "creatures", "creatures to train, each with a twin")
	addSexFlag(cmd, &o.sex, "male or female, for creatures hatched from a genome (default both, a male first)")
	flags.Uint64Var(&o.course.Seed, "seed", 1, "the seed for creatures and stagings")
	flags.BoolVar(&o.course.Valley, "valley", false, "hold the lessons, and spend the two days after them, in the valley")
	addFileFlag(cmd, &o.out, "out", "save the first trained creature to `FILE`")
	o.files.addFlag(cmd)
	return cmd
}

func (o *trainOptions) run(cmd *cobra.Command, args []string) error {
	touch, err := o.applyFlags()
	if err != nil {
		return usageError{err}
	}
	if err := o.files.check(o.out); err != nil {
		return err
	}
	file, err := loadFile(cmd, append(args, "founder")[0])
	if err != nil {
		return err
	}
	makePupil := training.Adults(file.Genome, cmp.Or(o.sex, file.Sex))
	if file.Individual != nil {
		if o.sex != 0 {
			return usagef("%s is a creature, with a sex of its own; leave out --sex", args[0])
		}
		makePupil = training.Copies(file.Individual.Creature)
	}
	bar := startProgress(cmd, "creatures", o.course.Creatures)
	o.course.Progress = bar.advance
	outcome, err := o.course.Run(cmd.Context(), makePupil)
	bar.finish()
	if err != nil {
		return err
	}
	if o.out != "" && outcome.FirstPupil.Physiology().Dying {
		return fmt.Errorf("the creature died before its lessons were over, so %s was not written; give fewer --times, or a younger creature", o.out)
	}
	if o.out != "" {
		trained := file.AsIndividual()
		trained.Creature = outcome.FirstPupil
		if err := o.files.writeCreature(o.out, &trained); err != nil {
			return err
		}
	}
	result := o.result(touch, outcome)
	return printResult(cmd, result, result.describe)
}

// applyFlags fills in the course from --pet or --slap, and names the touch.
func (o *trainOptions) applyFlags() (touch string, err error) {
	if (o.pet == "") == (o.slap == "") {
		return "", fmt.Errorf(`give either --pet or --slap, such as --pet "%s"`, training.Deeds()[0])
	}
	if touch, o.course.Touch = "pet", training.Pet; o.pet == "" {
		touch, o.course.Touch = "slap", training.Slap
	}
	if o.course.Deed, err = training.ParseDeed(o.pet + o.slap); err != nil {
		return "", err
	}
	if _, err := saves.FormatFor(o.out); err == nil {
		return "", fmt.Errorf("%s would hold only a genome, and lose the lesson; end the name with %s", o.out, saves.CreatureExtension)
	}
	return touch, nil
}
