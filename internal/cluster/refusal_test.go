//go:build unix

package cluster_test

import (
	"context"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"io/fs"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"savannah/internal/cluster"
	"savannah/population"
	"savannah/world"
)

const smallBench = "bench drives --lives 2"

func TestMissingPartsAreNamed(t *testing.T) {
	t.Parallel()
	s := startJetStream(t)
	trial := newCommand(t, workloads["trial"])
	trial.start("--nats", s.url(), "--nats-wait", "1s").results(1, "no worker has answered for 1s", "savannah worker --nats "+s.url())
	trial.start("--generations", "1").results(0, "Continuing")
	newCommand(t, "breed").on(s).results(2, "--islands N or --by trial")

	s.worker()
	stranded := newCommand(t, "bench founder --lives 100000").start("--nats", s.url(), "--nats-wait", "3s").says("has joined")
	s.kill()
	newCommand(t, smallBench).on(s).results(1, "no NATS server answers at "+s.url())
	savannah(t, nil, "worker", "--nats", s.url()).results(1, "no NATS server answers at "+s.url())
	stranded.results(1, "has been away for 3s")

	newCommand(t, smallBench).on(startServer(t)).results(1, "has no JetStream; start it with -js")
}

func TestAFullServerIsNamed(t *testing.T) {
	t.Parallel()
	s := startJetStream(t, "-c", serverConfig(t, "max_payload: 8KB\njetstream { max_file_store: 20KB }"))
	s.worker()
	newCommand(t, "breed --islands 2 --population 12 --days 1").on(s).results(1, "insufficient resources")
}

func TestCredentialsAndTLSWorkAndStaySecret(t *testing.T) {
	t.Parallel()
	const password = "hush-hush"
	cert, key := selfSigned(t)
	s := startJetStream(t, "--user", "ada", "--pass", password, "--tls", "--tlscert", cert, "--tlskey", key)
	host, trust := "127.0.0.1:"+s.port, []string{"NATS_CA=" + cert}
	worker := func(env []string, url string) *process { return savannah(t, env, "worker", "--nats", url) }
	breed := newCommand(t, "breed --islands 2 --population 2 --days 1")
	helper := worker(append(trust, "NATS_USER=ada", "NATS_PASSWORD="+password), "tls://"+host).says("is ready")
	all := []*process{
		helper,
		savannah(t, trust, append(breed.args, "--nats", "tls://ada:"+password+"@"+host)...).results(0),
		savannah(t, trust, append(breed.args, "--nats", "tls://ada:not-"+password+"@"+host)...).results(1, "refused the user name or password"),
		worker(trust, "tls://not-"+password+"@"+host).results(1, "refused the user name or password"),
		worker(trust, "tls://"+host).results(1, "refused the user name or password"),
		worker(nil, "tls://ada:"+password+"@"+host).results(1, "NATS_CA"),
		worker(trust, "tls://ada:%"+password+"@"+host).results(2, "NATS_PASSWORD"),
		worker(trust, "tls://127.0.0.1:"+s.port+"/"+password+"@"+host).results(2, "NATS_PASSWORD"),
		savannah(t, trust, "worker", "tls://ada:"+password+"@"+host).results(2, "--nats URL"),
	}
	s.kill()
	s.args = append(s.args, "--pass", "changed")
	s.start()
	helper.results(1, "refused the user name or password")

	for _, p := range all {
		if said := p.stdout.String() + p.stderr.String(); strings.Contains(said, password) {
			t.Errorf("%v shows the password:\n%s", p.cmd.Args, said)
		}
	}
	savannah(t, nil, "export", breed.dir).results(0)
	err := filepath.WalkDir(breed.dir, func(path string, entry fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(path); err == nil && !entry.IsDir() && strings.Contains(string(content), password) {
			t.Errorf("%s holds the password", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func selfSigned(t *testing.T) (certFile, keyFile string) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	write := func(kind string, der []byte, err error) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		if err != nil || os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600) != nil {
			t.Fatalf("cannot write a %s: %v", kind, err)
		}
		return path
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	cert, certErr := x509.CreateCertificate(nil, template, template, public, private)
	key, keyErr := x509.MarshalPKCS8PrivateKey(private)
	return write("CERTIFICATE", cert, certErr), write("PRIVATE KEY", key, keyErr)
}

// coordinate makes a coordinator in the test's own process, of another engine if one is named.
func coordinate(t testing.TB, s *server, engine string, maxWait time.Duration) *cluster.Coordinator {
	t.Helper()
	link, err := cluster.Dial(t.Context(), cluster.Server{URL: s.url()}, func(string, ...any) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	if engine != "" {
		link.Pretend(engine)
	}
	c, err := cluster.NewCoordinator(context.Background(), link, maxWait)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func oneLife(baseline string) []population.Trial {
	return []population.Trial{{Mind: population.Candidate{Baseline: baseline}, World: world.Standard(), Seeds: []uint64{1}}}
}

func TestAWorkerRefusesOtherEnginesAndPrograms(t *testing.T) {
	t.Parallel()
	s := startJetStream(t)
	worker := s.worker()
	ours, _, _ := strings.Cut(strings.Split(worker.stderr.String(), "engine: ")[1], ";")
	old := coordinate(t, s, "v0.0.1/old", 3*time.Second)
	worker.says(`its engine is "v0.0.1/old", and ours is ` + ours)
	if _, err := old.Score(t.Context(), oneLife("drives")); err == nil || !strings.Contains(err.Error(), "v0.0.1/old") || !strings.Contains(err.Error(), ours) {
		t.Errorf("the error should name both engines: %v", err)
	}

	mark, current := filepath.Join(t.TempDir(), "ran"), coordinate(t, s, "", limit)
	if _, err := current.Score(t.Context(), oneLife("exec:/usr/bin/touch "+mark)); err == nil || !strings.Contains(err.Error(), "no baseline is called") {
		t.Errorf("a program sent as a mind gives %v", err)
	}
	if _, err := os.Stat(mark); err == nil {
		t.Error("the program was run")
	}
	if _, err := current.Score(t.Context(), oneLife("drives")); err != nil {
		t.Errorf("after a bad job: %v", err)
	}
}
