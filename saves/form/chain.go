package form

import (
	"fmt"

	"savannah/internal/packed"
)

// Chain is every version of a form, with the upgrades between them. Versions count from 1.
type Chain struct {
	Forms    []Form
	upgrades []*Upgrade
}

// Version is the text of a form, and the steps that lead to it from the one before.
type Version struct {
	Text  string
	Steps []Step
}

// NewChain links versions, the oldest first. The roots are the records that files hold.
func NewChain(roots []string, versions ...Version) (*Chain, error) {
	c := new(Chain)
	for i, v := range versions {
		f, err := Parse(v.Text)
		if err == nil && i > 0 {
			var u *Upgrade
			u, err = NewUpgrade(c.Forms[i-1], f, roots, v.Steps...)
			c.upgrades = append(c.upgrades, u)
		}
		if err != nil {
			return nil, fmt.Errorf("version %d of the saved form:\n%w", i+1, err)
		}
		c.Forms = append(c.Forms, f)
	}
	return c, nil
}

// Since is the oldest version from which a root record has not changed at all.
func (c *Chain) Since(root string) int {
	version := len(c.Forms)
	for ; version > 1; version-- {
		was := c.Forms[version-2][root]
		if was == nil || c.upgrades[version-2].plans[root] != nil || len(Differences(was, c.Forms[version-1][root])) > 0 {
			break
		}
	}
	return version
}

// Had reports whether a version had the field that a path of present keys leads to from a root.
func (c *Chain) Had(version int, root string, path ...string) bool {
	found := true
	for i := len(c.upgrades) - 1; i >= max(version-1, 0) && found; i-- {
		path, found = c.upgrades[i].origin(root, path)
	}
	return found
}

// Decode fills what a pointer points to from the first value in data, which is
// a root record of an older version, and returns the data that follows it.
func (c *Chain) Decode(data []byte, version int, root string, pointer any) (rest []byte, err error) {
	if version < 1 || version > len(c.upgrades) {
		return nil, fmt.Errorf("there is no upgrade from version %d", version)
	}
	for i, u := range c.upgrades[version-1:] {
		var after []byte
		if data, after, err = u.Apply(root, data); err != nil {
			return nil, fmt.Errorf("it does not fit version %d: %w", version+i, err)
		} else if i == 0 {
			rest = after
		}
	}
	return rest, packed.Decode(data, pointer)
}
