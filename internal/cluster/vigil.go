package cluster

import (
	"fmt"
	"time"
)

// vigil keeps a coordinator from waiting for ever with nobody to do its work.
type vigil struct {
	*Coordinator
	aloneSince time.Time // zero while there is a worker
	warned     bool
}

func (v *vigil) check(now time.Time) error {
	if err := v.link.refusal(); err != nil {
		return err
	}
	connected := v.link.conn.IsConnected()
	if connected && v.roll.cores() > 0 {
		v.aloneSince, v.warned = time.Time{}, false
		return nil
	}
	if v.aloneSince.IsZero() {
		v.aloneSince = now
	}
	alone := now.Sub(v.aloneSince)
	if alone >= v.patience {
		return v.giveUp(connected)
	}
	if connected && alone > 2*beat && !v.warned {
		v.warned = true
		v.link.note("Waiting up to %v for a worker; start one with 'savannah worker --nats %s'.", v.patience, v.link.server)
	}
	return nil
}

func (v *vigil) giveUp(connected bool) error {
	if !connected {
		return fmt.Errorf("the NATS server at %s has been away for %v; start it again, or raise --nats-wait", v.link.server, v.patience)
	}
	if stranger, heard := v.roll.stranger(); heard {
		return fmt.Errorf("no worker has our engine, %q; worker %q has %q. Run the same build of savannah on every machine",
			v.link.engine, stranger.Name, stranger.Engine)
	}
	return fmt.Errorf("no worker has answered for %v; start one with 'savannah worker --nats %s', or raise --nats-wait", v.patience, v.link.server)
}
