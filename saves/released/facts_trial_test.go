package released_test

import (
	"fmt"
	"reflect"
)

// addTrial names each trait by its gene and site, so that new kinds of trait may come between them.
func (f facts) addTrial(state any) {
	run := reflect.ValueOf(state).Elem()
	breeder := run.FieldByName("Breeder").Elem()
	f.add("trial.champion", run.FieldByName("Champion").Interface())
	for name, field := range map[string]string{
		"settings": "Settings", "generations": "Generations", "lives": "Lives", "steps": "Steps", "founders": "Founders", "base": "Base", "best": "Champion",
	} {
		f.add("trial."+name, breeder.FieldByName(field).Interface())
	}
	for _, trait := range breeder.FieldByName("Traits").Seq2() {
		f.add(fmt.Sprintf("trait of gene %v %v", trait.FieldByName("Gene"), trait.FieldByName("Site")), trait.Interface())
	}
}
