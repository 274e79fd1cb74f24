package form

import (
	"bytes"
	"reflect"
	"slices"

	"savannah/internal/packed"
)

// encodeAs encodes a value, or zero for nil, and sees that it fits a type.
func encodeAs(value any, t *Type) ([]byte, error) {
	if value == nil {
		value = zero(t)
	}
	var data bytes.Buffer
	if err := packed.Encode(&data, value); err != nil {
		return nil, err
	}
	_, err := Check(data.Bytes(), t)
	return data.Bytes(), err
}

func zero(t *Type) any {
	switch t.Kind {
	case Scalar:
		return reflect.Zero(scalars[t.Name]).Interface()
	case Enum:
		return 0
	case Array:
		if t.isByteRun() {
			return make([]byte, t.Length)
		}
		return slices.Repeat([]any{zero(t.Element)}, t.Length)
	case Keyed, Tuple:
		keyed, inOrder := map[string]any{}, []any{}
		for _, f := range t.Fields {
			if inOrder = append(inOrder, zero(f.Type)); !f.Optional {
				keyed[f.Key] = zero(f.Type)
			}
		}
		if t.Kind == Keyed {
			return keyed
		}
		return inOrder
	}
	return nil
}
