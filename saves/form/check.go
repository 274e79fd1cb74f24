package form

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"savannah/internal/packed"
)

// Check sees that the first value in data has just the layout of a type, and returns its size.
func Check(data []byte, t *Type) (size int, err error) {
	in := packed.NewCursor(data)
	err = check(in, t)
	return in.Offset(), err
}

func check(in *packed.Cursor, t *Type) error {
	code, err := in.PeekCode()
	switch {
	case err != nil:
		return err
	case code == msgpcode.Nil && (t.Kind == Nullable || t.Kind == List || t.Kind == Map || t.Name == "bytes"):
		return in.Skip()
	case code == msgpcode.Nil:
		return fmt.Errorf("it has nothing in place of %s", t)
	case msgpcode.IsExt(code):
		return fmt.Errorf("it has an extension type in place of %s", t)
	case t.Kind == Nullable:
		return check(in, t.Element)
	case t.Kind == Enum:
		return checkScalar(in, code, scalars["uint16"])
	case t.Kind == Scalar:
		return checkScalar(in, code, scalars[t.Name])
	case t.isByteRun():
		run, err := in.Bytes()
		return cmp.Or(err, t.checkLength(len(run)))
	case t.Kind == Keyed || t.Kind == Map:
		return checkKeys(in, t)
	}
	n, err := in.DecodeArrayLen()
	err = cmp.Or(err, t.checkLength(n))
	for i := 0; i < n && err == nil; i++ {
		if t.Kind == Tuple {
			err = check(in, t.Fields[i].Type)
		} else {
			err = check(in, t.Element)
		}
	}
	return err
}

func (t *Type) checkLength(n int) error {
	if want := t.Length + len(t.Fields); t.Kind != List && n != want {
		return fmt.Errorf("it has %d values where %s has %d", n, t, want)
	}
	return nil
}

func checkKeys(in *packed.Cursor, t *Type) error {
	n, err := in.DecodeMapLen()
	if err != nil {
		return err
	}
	seen := make([]bool, len(t.Fields))
	for range n {
		key, err := in.Bytes()
		if err != nil {
			return err
		}
		value := t.Element
		if t.Kind == Keyed {
			place := slices.IndexFunc(t.Fields, func(f Field) bool { return f.Key == string(key) })
			if place < 0 || seen[place] {
				return fmt.Errorf("%s has an unknown or a second %.40q", t, key)
			}
			value, seen[place] = t.Fields[place].Type, true
		}
		if err := check(in, value); err != nil {
			return fmt.Errorf("%.40q: %w", key, err)
		}
	}
	for i, f := range t.Fields {
		if !seen[i] && !f.Optional {
			return fmt.Errorf("%s lacks %s", t, f.Key)
		}
	}
	return nil
}

func checkScalar(in *packed.Cursor, code byte, holder reflect.Type) (err error) {
	switch holder.Kind() {
	case reflect.Bool:
		_, err = in.DecodeBool()
	case reflect.String, reflect.Slice:
		_, err = in.Bytes()
	case reflect.Float32, reflect.Float64:
		_, err = in.DecodeFloat64()
	default:
		var n int64
		n, err = in.DecodeInt64()
		// The library would cut a number down to size without a word.
		fits := holder.Kind() <= reflect.Int64 && !holder.OverflowInt(n) && (code != msgpcode.Uint64 || uint64(n) <= math.MaxInt64) ||
			holder.Kind() > reflect.Int64 && !holder.OverflowUint(uint64(n)) && (code == msgpcode.Uint64 || n >= 0)
		if err == nil && !fits {
			err = errors.New("it has a number that does not fit " + holder.Name())
		}
	}
	return err
}
