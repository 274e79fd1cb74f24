package main

import (
	"fmt"
	"go/token"
	"go/types"
)

// register is a general register.
type register int

func (r register) String() string { return fmt.Sprintf("R%d", int(r)) }

// Go lets assembly overwrite any register up to R26 and all the vector
// registers, but for R18, which macOS and Windows keep for themselves.
const platformRegister, lastRegister, vectorRegisters = 18, 26, 32

// frame is the state of the kernel that is being written.
var frame struct {
	offsets  map[string]int64 // of the arguments, and of "ret"
	register register         // the first that is free
	vector   int
}

// kernel starts a function, with some bytes of stack. Go vet holds the
// signature to the one that package column declares.
func kernel(name string, stack int, signature string) {
	parsed, err := types.Eval(token.NewFileSet(), nil, token.NoPos, signature)
	if err != nil {
		panic(err)
	}
	frame.offsets, frame.register, frame.vector = map[string]int64{}, 0, 0
	sizes, function, size := types.SizesFor("gc", "arm64"), parsed.Type.(*types.Signature), int64(0)
	place := func(name string, t types.Type, alignment int64) {
		frame.offsets[name] = (size + alignment - 1) &^ (alignment - 1)
		size = frame.offsets[name] + sizes.Sizeof(t)
	}
	for argument := range function.Params().Variables() {
		place(argument.Name(), argument.Type(), sizes.Alignof(argument.Type()))
	}
	for result := range function.Results().Variables() {
		place("ret", result.Type(), 8)
	}
	fmt.Fprintf(&text, "\n// %s\nTEXT ·%sVector(SB), NOSPLIT, $%d-%d\n", signature, name, stack, size)
}

func newRegister() register {
	if frame.register == platformRegister {
		frame.register++
	}
	if frame.register > lastRegister {
		panic("out of general registers")
	}
	frame.register++
	return frame.register - 1
}

// scalar runs an instruction whose result goes to a new register.
func scalar(format string, values ...any) register {
	r := newRegister()
	emit(format+", %v", append(values, r)...)
	return r
}

// borrow returns a function that frees every register taken since.
func borrow() (giveBack func()) {
	r, v := frame.register, frame.vector
	return func() { frame.register, frame.vector = r, v }
}

func argument(move, name string) register {
	return scalar("%s %s+%d(FP)", move, name, frame.offsets[name])
}

func base(name string) register   { return scalar("MOVD %s_base+%d(FP)", name, frame.offsets[name]) }
func length(name string) register { return scalar("MOVD %s_len+%d(FP)", name, frame.offsets[name]+8) }

func finish(move string, result register) {
	emit("%s %v, ret+%d(FP)", move, result, frame.offsets["ret"])
	emit("RET")
}

// finishWithAny returns whether a vector has any bit set.
func finishWithAny(v vector) {
	defer borrow()()
	emit("CMP $0, %v", anyBits(v))
	finish("MOVB", scalar("CSET NE"))
}
