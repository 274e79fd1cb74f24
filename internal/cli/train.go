package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"savannah/population/training"
	"savannah/saves"
)

type trainOptions struct {
	lessons lessonOptions
	class   classOptions
	list    bool
	out     string
	files   fileWriter
}

func trainCommand() *cobra.Command {
	o := trainOptions{class: classOptions{Class: training.Class{Creatures: 200}}}
	cmd := &cobra.Command{
		Use:   "train [FILE]",
		Short: "Pet or slap creatures for what they do, and measure what they learn",
		Long: `Train creatures as a person at the window would: stage the chance to do a deed,
guide with words if need be, and pet or slap up to two seconds after it is done.
Untrained twins get the same stagings and guidance, but no touch.

FILE is a genome or a creature; the default is the founder. A LESSON is a deed,
such as "eat fruit" or "clean", and may go on "when CUE" or "when CUE and CUE".
--list names every deed and cue. Several lessons are given in shuffled turns.
--times 0 only measures them.`,
		Example: `  savannah train --slap "eat fruit"
  savannah train --pet "eat fruit when blue" --slap "eat fruit when red" --test "eat cereal when red"
  savannah train --pet "approach hand when hears:name" --sex female --out tame` + saves.CreatureExtension + `
  savannah train tame` + saves.CreatureExtension + ` --pet "clean when hears:wash" --times 5 --creatures 1`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyGenome),
		RunE:              o.run,
	}
	o.lessons.addFlags(cmd)
	o.class.addFlags(cmd)
	cmd.Flags().BoolVar(&o.list, "list", false, "list the deeds and the cues, and train nothing")
	cmd.Flags().BoolVar(&o.class.Valley, "valley", false, "hold the lessons, and spend the two days after them, in the valley")
	addFileFlag(cmd, &o.out, "out", "save the first trained creature to `FILE`")
	o.files.addFlag(cmd)
	return cmd
}

func (o *trainOptions) run(cmd *cobra.Command, args []string) error {
	if o.list {
		list := newTrainList()
		return printResult(cmd, list, list.describe)
	}
	course, err := o.lessons.course(cmd, o.class.Valley)
	if err != nil {
		return err
	}
	if err := o.checkOut(); err != nil {
		return err
	}
	file, err := o.class.load(cmd, args)
	if err != nil {
		return err
	}
	bar := startProgress(cmd, "creatures", o.class.Creatures)
	o.class.Progress = bar.advance
	outcome, err := o.class.Train(cmd.Context(), course)
	bar.finish()
	if err != nil {
		return err
	}
	if err := o.save(file, outcome.First); err != nil {
		return err
	}
	result := o.result(course, outcome)
	return printResult(cmd, result, result.describe)
}

func (o *trainOptions) checkOut() error {
	if _, err := saves.FormatFor(o.out); err == nil {
		return usagef("%s would hold only a genome, and lose the lesson; end the name with %s", o.out, saves.CreatureExtension)
	}
	if o.out != "" && o.class.Lesion != "" {
		return usagef("a creature file cannot hold a lesion; leave out --out or --lesion")
	}
	return o.files.check(o.out)
}

func (o *trainOptions) save(file saves.Contents, pupil *training.Pupil) error {
	if o.out == "" {
		return nil
	}
	if pupil.Creature().Physiology().Dying {
		return fmt.Errorf("the creature died before its course was over, so %s was not written; give a younger creature", o.out)
	}
	trained := file.AsIndividual()
	trained.Creature, trained.Name = pupil.Creature(), pupil.Name()
	if o.class.NoLearning {
		trained.Creature.SetLearning(true)
	}
	return o.files.writeCreature(o.out, &trained)
}
