// A plugin for qemu-user that counts the instructions in a brain's ticks, by
// function. docs/speed.md says how to run it.
//
// A tick lasts from entering Brain.Tick until code of ours outside the packages
// brain and genome runs. Go's scheduler and collector are left out, so the count
// is the same on every run. The program must use one worker.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Debian does not package qemu-plugin.h. These are from version 1 of its interface.
int qemu_plugin_version = 1;
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*translated)(uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, void (*run)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_atexit_cb(uint64_t id, void (*done)(uint64_t, void *), void *data);
size_t qemu_plugin_tb_n_insns(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t i);
const char *qemu_plugin_insn_symbol(const void *instruction);

static struct function { const char *name; uint64_t count; } functions[1 << 16];
struct block { struct function *in; size_t instructions; };
static uint64_t ticks;
static int ticking;

static int starts(const char *name, const char *prefix) { return !strncmp(name, prefix, strlen(prefix)); }

static void count(unsigned cpu, void *data) {
	struct block *b = data;
	if (ticking) b->in->count += b->instructions;
}

static void enter(unsigned cpu, void *data) {
	ticks += !ticking;
	ticking = 1;
	count(cpu, data);
}

static void leave(unsigned cpu, void *data) { ticking = 0; }

static void translated(uint64_t id, void *block) {
	const char *name = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
	if (!name) return;
	void (*run)(unsigned, void *) = count;
	if (!strcmp(name, "savannah/brain.(*Brain).Tick")) run = enter;
	else if (starts(name, "savannah/brain") || starts(name, "savannah/genome")) run = count;
	else if (starts(name, "savannah/")) run = leave;
	else if (!starts(name, "runtime.mem") && !starts(name, "runtime.duff") && !starts(name, "math") && !starts(name, "slices")) return;

	struct function *f = functions;
	while (f->name && f->name != name) f++;
	f->name = name;
	struct block *b = malloc(sizeof *b);
	*b = (struct block){f, qemu_plugin_tb_n_insns(block)};
	qemu_plugin_register_vcpu_tb_exec_cb(block, run, 0, b);
}

static void done(uint64_t id, void *data) {
	double all = 0;
	for (struct function *f = functions; f->name; f++) {
		all += f->count;
		if (f->count > ticks) fprintf(stderr, "%8.0f %s\n", (double)f->count / ticks, f->name);
	}
	fprintf(stderr, "%8.0f instructions a tick, over %llu ticks\n", all / ticks, (unsigned long long)ticks);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
	qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
	qemu_plugin_register_atexit_cb(id, done, NULL);
	return 0;
}
