package saves

import (
	"io"
	"reflect"

	"savannah/saves/envelope"
	"savannah/saves/versions"
)

// binaryFile is a kind of shared file that is one record in an envelope.
type binaryFile struct {
	envelope.Envelope
	root string
}

func newBinaryFile(name, root string, maxBytes int64) binaryFile {
	return binaryFile{envelope.Envelope{Name: name, Version: versions.Present, MaxBytes: maxBytes}, root}
}

// write uses the oldest version that it can, since whoever gets the file may not have upgraded.
func (f binaryFile) write(w io.Writer, content any) error {
	f.Version = versions.Oldest(f.root)
	return f.Write(w, content)
}

func (f binaryFile) read(data []byte, pointer any) error {
	return f.Open(data, func(version uint32, content []byte) error {
		return versions.NewDecoder(version, content).Decode(f.root, pointer)
	})
}

// WireTypes gives the Go type behind each record that a shared file holds.
func WireTypes() map[string]reflect.Type {
	return map[string]reflect.Type{versions.CreatureFile: reflect.TypeFor[creatureContent](), versions.EggFile: reflect.TypeFor[eggContent]()}
}
