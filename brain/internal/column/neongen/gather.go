package main

import "fmt"

// A gather looks sources up in passes. A pass copies the blocks in which any
// cell fires into slots, which fit in registers, and keeps a directory of each
// block's slot. Two table look-ups then take a dendrite to its source. Few
// cells fire, so one pass is usually enough.
const (
	tableRegisters = 4 // the most that one look-up reads
	tableBytes     = tableRegisters * registerBytes
	slotTables     = 3 // slot 0 is empty, and stands for every other block
)

func gather() {
	kernel("gather", (1+slotTables)*tableBytes, "func(inputs, lanes, blocks, source []uint8) bool")
	source, left := base("source"), length("source")
	directory := scalar("MOVD $tables-%d(SP)", (1+slotTables)*tableBytes)
	slots, first, passed, found := scalar("ADD $%d, %v", tableBytes, directory), newRegister(), scalar("MOVD ZR"), scalar("MOVD ZR")
	emit("STP (ZR, ZR), (%v)", slots)

	label("pass")
	emit("MOVD %v, %v", passed, first)
	used := fillSlots(source, left, directory, slots, passed)
	emit("CMP $%d, %v", registerBytes, used)
	emit("BEQ passed")
	p := pass{spread(first), read(directory, tableRegisters), filled(1, tableBytes), nil, base("inputs"), base("lanes"), base("blocks"), length("inputs")}
	from := scalar("MOVD %v", slots)
	for tables := 1; tables <= slotTables; tables++ {
		p.slots = append(p.slots, take(from, tableRegisters))
		if tables < slotTables {
			emit("CMP $%d, %v", tables*tableBytes, used)
			emit("BGT beyond%d", tables)
		}
		emit("CBNZ %v, later%d", found, tables)
		emit("MOVD $1, %v", found)
		p.lookUp(fmt.Sprint("first", tables), false)
		p.lookUp(fmt.Sprint("later", tables), true)
		if tables < slotTables {
			label(fmt.Sprint("beyond", tables))
		}
	}
	label("passed")
	emit("CBNZ %v, pass", left)
	finish("MOVB", found)
}

// fillSlots moves through the source until it ends or the slots or the
// directory are full, and returns how many bytes of slots are in use.
func fillSlots(source, left, directory, slots, passed register) (used register) {
	used = scalar("MOVD $%d", registerBytes)
	defer borrow()()
	emit("VST1 %v, (%v)", filled(tableRegisters, 0), directory)
	place, places, room := scalar("MOVD ZR"), scalar("MOVD $%d", tableBytes), scalar("MOVD $%d", slotTables*tableBytes)
	label("block")
	outputs := take(source, 1)
	emit("VST1 %v, (%v)", outputs, scalar("ADD %v, %v", used, slots))
	emit("CMP $0, %v", anyBits(outputs))
	emit("MOVB %v, (%v)(%v)", scalar("CSEL NE, %v, ZR", used), directory, place)
	emit("CSEL NE, %v, %v, %[2]v", scalar("ADD $%d, %v", registerBytes, used), used)
	emit("ADD $1, %v", place)
	emit("SUBS $%d, %v", registerBytes, left)
	// Once a comparison finds its two equal, the flags stay so.
	emit("CCMP NE, %v, %v, $4", place, places)
	emit("CCMP NE, %v, %v, $4", used, room)
	emit("BNE block")
	emit("ADD %v, %v", place, passed)
	return used
}

type pass struct {
	firstBlock, directory, tableSize vector
	slots                            []vector
	inputs, lanes, blocks, n         register
}

// lookUp finds each dendrite's source. An absent one's lane puts it past every table.
func (p pass) lookUp(name string, keep bool) {
	each(name, p.n, func() {
		index, outputs := take(p.blocks, pair), newVector(pair)
		search("VTBL", index, p.directory, minus.into(index, index, p.firstBlock))
		or.into(index, index, take(p.lanes, pair))
		search("VTBL", outputs, p.slots[0], index)
		for _, table := range p.slots[1:] {
			search("VTBX", outputs, table, minus.into(index, index, p.tableSize))
		}
		if keep {
			or.into(outputs, outputs, read(p.inputs, pair))
		}
		put(p.inputs, outputs)
	})
	emit("B passed")
}

// search looks bytes up in a table. For an index past its end VTBL gives zero, and VTBX leaves the result alone.
func search(instruction string, result, table, index vector) {
	for i := range result {
		emit("%s V%d.B16, %v, V%d.B16", instruction, index[i], table, result[i])
	}
}
