package formula

import (
	"math"
	"slices"

	"hearsay/core/base/vec"
)

// Batch evaluates a formula at many points, with one pass over them for each operation.
// It holds scratch space, so each goroutine needs its own.
type Batch struct {
	passes []pass
	size   int
	stack  [][]float64
}

// operand is scale·values + offset, where the values are a scratch row, or else an argument.
// Carrying constants this way lets −(x−1)² take one pass and not three.
type operand struct {
	row           []float64
	argument      int
	scale, offset float64
}

type passKind int

const (
	passCopy passKind = iota
	passSquare
	passAdd
	passMultiply
	passDivide
	passPower
	passEach
	passUnary
	passBinary
	passIf
)

// pass writes one operation on u and v to out.row. Up to passDivide, it applies out's scale and offset.
type pass struct {
	kind            passKind
	out, u, v, test operand
	exponent        int
	function        *function
}

// NewBatch prepares to evaluate f at up to n points a call.
func (f *Formula) NewBatch(n int) *Batch {
	b := &Batch{size: n}
	result := b.plain(b.compile(f.root, 0), 0)
	if !b.justWrote(result) {
		b.emit(pass{kind: passCopy, u: result}, 0)
	}
	return b
}

// Eval sets dst[i] to the value at args[0][i], args[1][i], … It does not allocate.
func (b *Batch) Eval(dst []float64, args ...[]float64) {
	n := len(dst)
	for at := range b.passes {
		p := &b.passes[at]
		out := p.out.row[:n]
		if at == len(b.passes)-1 {
			out = dst
		}
		out = out[:n]
		u := p.u.values(args)[:n]
		first, second, last := p.u.affine(), p.v.affine(), p.out.affine()
		switch p.kind {
		case passCopy:
			for i := range out {
				out[i] = last.At(first.At(u[i]))
			}
		case passSquare:
			vec.Product(out, last, u, first, u, first)
		case passAdd:
			vec.Sum(out, last, u, first, p.v.values(args), second)
		case passMultiply:
			vec.Product(out, last, u, first, p.v.values(args), second)
		case passDivide:
			v := p.v.values(args)[:n]
			second.Offset += 0 // so that no divisor is −0
			for i := range out {
				out[i] = last.At(first.At(u[i]) / second.At(v[i]))
			}
		case passEach:
			p.function.each(out, u)
		case passPower:
			for i := range out {
				out[i] = product(first.At(u[i]), p.exponent)
			}
		case passUnary:
			f := p.function.unary
			for i := range out {
				out[i] = f(first.At(u[i]))
			}
		case passBinary:
			v := p.v.values(args)[:n]
			for i := range out {
				out[i] = p.function.binary(first.At(u[i]), second.At(v[i]))
			}
		case passIf:
			v, test := p.v.values(args)[:n], p.test.values(args)[:n]
			for i := range out {
				out[i] = choose(test[i], first.At(u[i]), second.At(v[i]))
			}
		}
	}
}

func (o *operand) values(args [][]float64) []float64 {
	if o.row != nil {
		return o.row
	}
	return args[o.argument]
}

func (o *operand) affine() vec.Affine { return vec.Affine{Scale: o.scale, Offset: o.offset} }

func (o operand) isPlain() bool { return o.scale == 1 && o.offset == 0 }

// compile emits the passes for n, using the scratch rows from depth up. It never reorders
// arithmetic: 3·(x − 1e9) as 3x − 3e9 would lose digits.
func (b *Batch) compile(n *node, depth int) operand {
	switch n.op {
	case opConstant:
		return operand{row: slices.Repeat([]float64{n.value}, b.size), scale: 1}
	case opVariable:
		return operand{argument: n.index, scale: 1}
	case opPower:
		kind := passPower
		if n.index == 2 {
			kind = passSquare
		}
		return b.emit(pass{kind: kind, u: b.compile(n.args[0], depth), exponent: n.index}, depth)
	case opIf:
		test := b.plain(b.compile(n.args[0], depth), depth)
		return b.emit(pass{kind: passIf, test: test, u: b.compile(n.args[1], depth+1), v: b.compile(n.args[2], depth+2)}, depth)
	case opAdd, opMultiply:
		for i, arg := range n.args {
			if arg.op == opConstant {
				return b.fuse(n.op, b.compile(n.args[1-i], depth), arg.value, depth)
			}
		}
	}
	p := pass{kind: passUnary, function: n.function, u: b.compile(n.args[0], depth)}
	switch {
	case n.function != nil && n.function.each != nil:
		p.kind, p.u = passEach, b.plain(p.u, depth)
	case len(n.args) == 2:
		p.kind = [...]passKind{opAdd: passAdd, opMultiply: passMultiply, opDivide: passDivide, opCall: passBinary}[n.op]
		p.v = b.compile(n.args[1], depth+1)
	}
	return b.emit(p, depth)
}

// fuse is u + c or u·c, with no pass of its own where u can carry the constant.
func (b *Batch) fuse(op op, u operand, c float64, depth int) operand {
	if op == opAdd {
		if u.offset != 0 {
			u = b.plain(u, depth)
		}
		u.offset = c
		return u
	}
	if math.Abs(c) == 1 {
		u.offset *= c
	} else if u.offset != 0 || math.Abs(u.scale) != 1 {
		u = b.plain(u, depth)
	}
	u.scale *= c
	return u
}

// plain is u with its scale and offset applied, by the pass that wrote it if that can.
func (b *Batch) plain(u operand, depth int) operand {
	if u.isPlain() {
		return u
	}
	if b.justWrote(u) {
		if last := &b.passes[len(b.passes)-1]; last.kind <= passDivide && last.out.isPlain() {
			last.out = u
			return operand{row: u.row, scale: 1}
		}
	}
	return b.emit(pass{kind: passCopy, u: u}, depth)
}

func (b *Batch) justWrote(u operand) bool {
	return len(b.passes) > 0 && len(u.row) > 0 && &u.row[0] == &b.passes[len(b.passes)-1].out.row[0]
}

func (b *Batch) emit(p pass, depth int) operand {
	for len(b.stack) <= depth {
		b.stack = append(b.stack, make([]float64, b.size))
	}
	p.out = operand{row: b.stack[depth], scale: 1}
	b.passes = append(b.passes, p)
	return p.out
}
