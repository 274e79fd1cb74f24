// Package intern keeps one copy of each value that never changes, for as long as
// anything uses it. Relatives have most of their genes in common, so what is
// compiled from those genes takes memory, and room in the cache, only once.
package intern

import (
	"bytes"
	"hash/maphash"
	"runtime"
	"sync"
	"unsafe"
	"weak"
)

// Table holds one value for each key. The zero Table is ready for any number of goroutines.
type Table[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]weak.Pointer[V]
}

// Get returns the key's value, which build makes if none is in use. Nobody may change it.
func (t *Table[K, V]) Get(key K, build func() *V) *V {
	t.mutex.Lock()
	value := t.values[key].Value()
	t.mutex.Unlock()
	if value != nil {
		return value
	}
	value = build()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if rival := t.values[key].Value(); rival != nil {
		return rival
	}
	if t.values == nil {
		t.values = map[K]weak.Pointer[V]{}
	}
	t.values[key] = weak.Make(value)
	runtime.AddCleanup(value, t.forget, key)
	return value
}

func (t *Table[K, V]) forget(key K) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.values[key].Value() == nil {
		delete(t.values, key)
	}
}

// Lists holds one copy of each list. Its elements are compared as bytes, so
// they should hold no pointers.
type Lists[T any] struct{ table Table[listKey, T] }

type listKey struct {
	hash   uint64
	length int
}

var seed = maphash.MakeSeed()

// Get returns a list equal to the one given, which it does not keep. Nobody may change the result.
func (l *Lists[T]) Get(list []T) []T {
	if len(list) == 0 {
		return nil
	}
	clone := func() *T { return &append(make([]T, 0, len(list)), list...)[0] }
	shared := unsafe.Slice(l.table.Get(listKey{maphash.Bytes(seed, bytesOf(list)), len(list)}, clone), len(list))
	if !bytes.Equal(bytesOf(shared), bytesOf(list)) {
		return unsafe.Slice(clone(), len(list)) // two lists have one hash
	}
	return shared
}

func bytesOf[T any](list []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), len(list)*int(unsafe.Sizeof(list[0])))
}
