package cluster

import (
	"fmt"
	"time"
)

// idleTimeout keeps a coordinator from waiting for ever with nobody to do its work.
type idleTimeout struct {
	*Coordinator
	aloneSince time.Time // zero while there is a worker
	warned     bool
}

func (idle *idleTimeout) check(now time.Time) error {
	if err := idle.link.closedError(); err != nil {
		return err
	}
	connected := idle.link.conn.IsConnected()
	if connected && idle.workers.cores() > 0 {
		idle.aloneSince, idle.warned = time.Time{}, false
		return nil
	}
	if idle.aloneSince.IsZero() {
		idle.aloneSince = now
	}
	alone := now.Sub(idle.aloneSince)
	if alone >= idle.maxWait {
		return idle.giveUp(connected)
	}
	if connected && alone > 2*tick && !idle.warned {
		idle.warned = true
		idle.link.note("Waiting up to %v for a worker; start one with 'savannah worker --nats %s'.", idle.maxWait, idle.link.server)
	}
	return nil
}

func (idle *idleTimeout) giveUp(connected bool) error {
	if !connected {
		return fmt.Errorf("the NATS server at %s has been away for %v; start it again, or raise --nats-wait", idle.link.server, idle.maxWait)
	}
	if other, heard := idle.workers.otherEngine(); heard {
		return fmt.Errorf("no worker has our engine, %q; worker %q has %q. Run the same build of savannah on every machine",
			idle.link.engine, other.Name, other.Engine)
	}
	return fmt.Errorf("no worker has answered for %v; start one with 'savannah worker --nats %s', or raise --nats-wait", idle.maxWait, idle.link.server)
}
