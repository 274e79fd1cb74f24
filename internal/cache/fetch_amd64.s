//go:build !purego

#include "textflag.h"

// func Fetch(spans []Span)
TEXT ·Fetch(SB), NOSPLIT, $0-24
	MOVQ spans_base+0(FP), SI
	MOVQ spans_len+8(FP), DI

span:
	DECQ    DI
	JS      done
	MOVQ    (SI), AX
	ADDQ    $8, SI
	MOVWLZX AX, CX
	TESTL   CX, CX
	JZ      done
	SHRQ    $16, AX
	SHLQ    $6, AX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	DECL       CX
	JNZ        line
	JMP        span

done:
	RET
