package report_test

import (
	"context"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/report"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t testing.TB, plan population.Plan) *runs.Folder {
	t.Helper()
	f, err := runs.Create(t.TempDir(), plan, 0)
	must(t, err)
	t.Cleanup(func() { must(t, f.Close()) })
	return f
}

func page(t *testing.T, f *runs.Folder) string {
	t.Helper()
	must(t, f.Save())
	var text strings.Builder
	must(t, report.Write(t.Context(), &text, f.Snapshot, report.Options{}))
	return text.String()
}

func TestPlantedAgeingMutationsAreNamed(t *testing.T) {
	for label, mutant := range map[string]*genome.Genome{
		"never-ageing": populationtest.Ageless(t),
		"fast-ageing":  populationtest.Leaving(t, genome.Adult, 180),
	} {
		f := create(t, populationtest.Plan(6))
		run := f.Run.(*wild.Run)
		populationtest.Live(run, 1)
		if strings.Contains(page(t, f), "-ageing") {
			t.Errorf("%s: a warning came before the mutant did", label)
		}
		for range 16 {
			_, err := run.Adopt(population.Individual{Name: "Mutant", Genome: mutant})
			must(t, err)
		}
		populationtest.Live(run, 1)
		text := page(t, f)
		for _, want := range []string{"A " + label + " mutation has spread", "leave-adult", "It came with Mutant (no. "} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: the page lacks %q", label, want)
			}
		}
	}
}

// browse opens a file in headless Chromium, as wide as a phone.
func browse(t *testing.T, path string) context.Context {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		browser, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
		t.Cleanup(cancel)
		ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(browser), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
		t.Cleanup(cancel)
		ctx, cancel = chromedp.NewContext(ctx)
		t.Cleanup(cancel)
		must(t, chromedp.Do(ctx, chromedp.EmulateViewport(400, 800), chromedp.Navigate("file://"+filepath.ToSlash(path))))
		return ctx
	}
	t.Skip("no Chromium on the PATH")
	return nil
}

func TestInABrowser(t *testing.T) {
	mutant := populationtest.Ageless(t)
	f := create(t, populationtest.Plan(16, creature.Founder(), mutant, mutant))
	run := f.Run.(*wild.Run)
	for range 4 {
		populationtest.Live(run, 1)
		for _, m := range run.Members() {
			must(t, run.Rename(m.ID, []string{`"><script>alert(1)</script>`, "=1+1"}[m.ID%2]))
		}
	}
	must(t, f.Save())
	compared, err := wild.Compare(context.Background(), f.Plan(), run.Standings(), wild.Effort{Contests: 1, Contestants: 4, Lives: 2}, 0)
	must(t, err)
	path := filepath.Join(f.Dir, saves.ReportFile)
	must(t, saves.WriteFile(path, saves.KeepExisting, func(w io.Writer) error {
		return report.Write(t.Context(), w, f.Snapshot, report.Options{Compared: compared, Watched: 4})
	}))

	ctx := browse(t, path)
	for claim, script := range map[string]string{
		"names stay text":         `['"><script>alert(1)</script>', '=1+1'].every(n => document.body.innerText.includes(n)) && document.scripts.length == 0`,
		"nothing is fetched":      `[...document.querySelectorAll('[src],[href]')].every(e => /^(data:|#)/.test(e.getAttribute('src') ?? e.getAttribute('href')))`,
		"every portrait shows":    `document.images.length > 5 && [...document.images].every(i => i.naturalWidth > (i.closest(".range") ? 8 : 100))`,
		"every number is one":     `!/NaN|Inf|ZgotmplZ|%!/.test(document.body.innerHTML.replace(/data:[^"]*/g, ''))`,
		"it fits a phone":         `document.documentElement.scrollWidth <= 400`,
		"the bars have length":    `[...document.querySelectorAll('.bar')].some(b => b.offsetWidth > 20)`,
		"the champions are there": `document.querySelectorAll('#champions li').length == 5`,
		"the charts are drawn": `['Population', 'Diversity', 'Descent from each stock', 'A day', 'Maternal lines'].every(
			name => document.querySelector('svg[aria-label="' + name + '"] path').getBBox().width > 0)`,
	} {
		if holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](script)); err != nil || !holds {
			t.Errorf("%s: %v, %v", claim, holds, err)
		}
	}
}
