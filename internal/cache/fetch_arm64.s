//go:build !purego

#include "textflag.h"

// func Fetch(spans []Span)
TEXT ·Fetch(SB), NOSPLIT, $0-24
	MOVD spans_base+0(FP), R0
	MOVD spans_len+8(FP), R1

span:
	CBZ    R1, done
	SUB    $1, R1
	MOVD.P 8(R0), R2
	AND    $0xffff, R2, R3
	CBZ    R3, done
	LSR    $16, R2
	LSL    $6, R2

line:
	PRFM (R2), PLDL2KEEP
	ADD  $64, R2
	SUB  $1, R3
	CBNZ R3, line
	B    span

done:
	RET
