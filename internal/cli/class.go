package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/population/training"
	"savannah/saves"
)

// classOptions are the flags that train and exam share.
type classOptions struct {
	training.Class
	sex genome.Sex
}

func (o *classOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(between(&o.Creatures, 1, training.MostCreatures), "creatures", "creatures to train, each with a twin")
	flags.Uint64Var(&o.Seed, "seed", 1, "the seed for creatures and stagings")
	flags.BoolVar(&o.NoLearning, "no-learning", false, "freeze the brains of the creatures")
	addSexFlag(cmd, &o.sex, "male or female, for creatures hatched from a genome (default both, a male first)")
	addLesionFlag(cmd, &o.Lesion)
}

func addLesionFlag(cmd *cobra.Command, lobe *string) {
	cmd.Flags().StringVar(lobe, "lesion", "", "silence the `LOBE` with this name or number, such as concept")
	suggest(cmd, "lesion", oneOf("concept", "decision", "attention", "perception"))
}

// load fills the class from the file that the arguments name, or from the founder.
func (o *classOptions) load(cmd *cobra.Command, args []string) (saves.Contents, error) {
	file, err := loadFile(cmd, append(args, "founder")[0])
	if err != nil {
		return file, err
	}
	warn(cmd, file.LeftBehind(append(args, "founder")[0]))
	o.Make, o.Name = training.Adults(file.Genome, cmp.Or(o.sex, file.Sex)), file.Name
	if file.Individual != nil {
		if o.sex != 0 {
			return file, usagef("%s is a creature, with a sex of its own; leave out --sex", args[0])
		}
		o.Make, o.Name = training.Copies(file.Individual.Creature), file.Individual.Name
	}
	if o.Lesion != "" {
		if err := o.Make(0, 0).Lesion(o.Lesion); err != nil {
			return file, usagef("--lesion: %v", err)
		}
	}
	return file, nil
}
