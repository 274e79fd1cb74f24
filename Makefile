# `go build` needs only Go, and plays in a browser. These targets add the desktop window and the packages.

DEBIAN_PACKAGES = gcc pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev
FEDORA_PACKAGES = gcc pkgconf mesa-libGL-devel mesa-dri-drivers libX11-devel libXcursor-devel libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel
ARCH_PACKAGES   = gcc pkgconf mesa libx11 libxcursor libxi libxinerama libxrandr libxxf86vm
SUDO = $(if $(filter 0,$(shell id -u)),,sudo)

TARGETS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
BUILDFLAGS = -trimpath
DIST = dist
export WINDOWS_CC = x86_64-w64-mingw32-gcc

.PHONY: play window window-libraries window-test windows-compiler wine-test dist

# make play ARGS="runs/tuesday"
play: window
	./savannah play $(ARGS)

window: window-libraries
	CGO_ENABLED=1 go build -tags window -o savannah .

# Installs nothing if all is there already.
window-libraries:
ifeq ($(shell uname -s),Linux)
	@if command -v gcc >/dev/null && pkg-config --exists gl x11 xcursor xi xinerama xrandr xxf86vm 2>/dev/null; then :; \
	elif command -v apt-get >/dev/null; then set -x; $(SUDO) apt-get update && $(SUDO) apt-get install -y $(DEBIAN_PACKAGES); \
	elif command -v dnf >/dev/null; then set -x; $(SUDO) dnf install -y $(FEDORA_PACKAGES); \
	elif command -v pacman >/dev/null; then set -x; $(SUDO) pacman -S --needed $(ARCH_PACKAGES); \
	else echo "Install gcc, pkg-config and the OpenGL and X11 headers, then run make again." >&2; exit 1; fi
else ifeq ($(shell uname -s),Darwin)
	@xcode-select -p >/dev/null 2>&1 || { xcode-select --install; echo "Run make again once Apple's tools are installed." >&2; exit 1; }
endif

# Drives the real window on a virtual display; needs Xvfb, xdotool and setxkbmap.
window-test: window-libraries
	go vet -tags window ./internal/...
	go test -tags window ./internal/window/...
	go test -tags window ./internal/cli -run ManualsCommands

# $(call need,PROGRAM,PACKAGES) installs Debian's packages if the program is missing.
need = command -v $(1) >/dev/null || { $(SUDO) apt-get update && $(SUDO) apt-get install -y --no-install-recommends $(2); }

windows-compiler:
	@$(call need,$(WINDOWS_CC),gcc-mingw-w64-x86-64-win32)

# Runs the Windows program under Wine, on a virtual display.
wine-test: window-libraries windows-compiler
	@$(call need,wine,wine wine64)
	@$(call need,xvfb-run,xvfb)
	@$(call need,xauth,xauth)
	@$(call need,xdotool,xdotool)
	xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' packaging/wine

# The Debian package, and an archive for each of TARGETS.
dist: window-libraries $(if $(filter windows/amd64,$(TARGETS)),windows-compiler)
	DIST='$(DIST)' BUILDFLAGS='$(BUILDFLAGS)' packaging/dist $(TARGETS)
