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

func (v *idleTimeout) check(now time.Time) error {
	if err := v.link.closedError(); err != nil {
		return err
	}
	connected := v.link.conn.IsConnected()
	if connected && v.workers.cores() > 0 {
		v.aloneSince, v.warned = time.Time{}, false
		return nil
	}
	if v.aloneSince.IsZero() {
		v.aloneSince = now
	}
	alone := now.Sub(v.aloneSince)
	if alone >= v.maxWait {
		return v.giveUp(connected)
	}
	if connected && alone > 2*tick && !v.warned {
		v.warned = true
		v.link.note("Waiting up to %v for a worker; start one with 'savannah worker --nats %s'.", v.maxWait, v.link.server)
	}
	return nil
}

func (v *idleTimeout) giveUp(connected bool) error {
	if !connected {
		return fmt.Errorf("the NATS server at %s has been away for %v; start it again, or raise --nats-wait", v.link.server, v.maxWait)
	}
	if other, heard := v.workers.otherEngine(); heard {
		return fmt.Errorf("no worker has our engine, %q; worker %q has %q. Run the same build of savannah on every machine",
			v.link.engine, other.Name, other.Engine)
	}
	return fmt.Errorf("no worker has answered for %v; start one with 'savannah worker --nats %s', or raise --nats-wait", v.maxWait, v.link.server)
}
