//go:build unix

package cluster_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"
)

// BenchmarkTwoWorkers sets two one-core workers against one process on two
// cores, with the server and the coordinator sharing the workers' machine.
// "speed" is the local time over the cluster's, and wants an idle machine; the
// other figures are processor time as a share of the local run's.
func BenchmarkTwoWorkers(b *testing.B) {
	for _, work := range [...]struct{ name, line string }{
		{"bench", "bench founder --lives 1000"},
		{"trial", "breed --by trial --generations 3"},
		{"islands", "breed --islands 2 --days 20"},
	} {
		b.Run(work.name, func(b *testing.B) {
			var localTime, clusterTime, local, coordinator, workers, broker time.Duration
			var jobs float64
			for b.Loop() {
				s := startJetStream(b)
				pair := []*process{s.worker(), s.worker()}

				began := time.Now()
				alone := savannah(b, []string{"GOMAXPROCS=2"}, newCommand(b, work.line).args...)
				expected := alone.outcome()
				localTime += time.Since(began)

				began = time.Now()
				shared := newCommand(b, work.line).on(s)
				if shared.outcome() != expected {
					b.Fatal("the cluster disagrees with one machine")
				}
				clusterTime += time.Since(began)

				local, coordinator = local+alone.cost(), coordinator+shared.cost()
				workers, broker = workers+pair[0].cost()+pair[1].cost(), broker+s.cost()
				jobs += pair[0].jobs() + pair[1].jobs()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(localTime.Seconds()/clusterTime.Seconds(), "speed")
			b.ReportMetric(jobs/float64(b.N), "jobs")
			b.ReportMetric(local.Seconds()/float64(b.N), "local-cpu-s")
			b.ReportMetric(workers.Seconds()/local.Seconds(), "workers-cpu")
			b.ReportMetric(coordinator.Seconds()/local.Seconds(), "coordinator-cpu")
			b.ReportMetric(broker.Seconds()/local.Seconds(), "server-cpu")
		})
	}
}

// cost stops a process and returns the processor time that it took.
func (p *process) cost() time.Duration {
	p.signal(os.Interrupt)
	p.status()
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

// jobs is how many a worker said it had done when it left.
func (p *process) jobs() float64 {
	var left struct{ Jobs float64 }
	if err := json.Unmarshal([]byte(p.stdout.String()), &left); err != nil {
		p.t.Fatal(err)
	}
	return left.Jobs
}
