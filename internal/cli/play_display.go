package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"savannah/internal/window/screen"
	"savannah/internal/window/screen/web"
)

// display is showGame, or a test's stand-in for it. It calls start once it has somewhere to show the game.
type display func(cmd *cobra.Command, o *playOptions, start func() (screen.FrameFunc, error)) error

func showGame(cmd *cobra.Command, o *playOptions, start func() (screen.FrameFunc, error)) error {
	if !o.web {
		return screen.Run(screen.Size{Width: 1280, Height: 800}, start)
	}
	server, err := web.Listen(o.port)
	if err != nil {
		return fmt.Errorf("%w; give --port another number, or 0 for any that is free", err)
	}
	nextFrame, err := start()
	if err == nil {
		note(cmd, "Play at %s\nTime passes only while the page is in view. Ctrl-C saves and closes.", server.Address())
		if !o.noOpen {
			door, remove := doorTo(server.Address(), o.run.out)
			defer remove()
			go openBrowser(cmd, door) // some openers wait until the browser closes
		}
		server.Show(cmd.Context(), nextFrame)
	}
	return errors.Join(err, server.Close())
}

func openBrowser(cmd *cobra.Command, address string) {
	if address == "" || !browse(address) {
		note(cmd, "No browser could be started here, so open that address in one. From another machine, first forward its port with 'ssh -L'.")
	}
}

func openFile(cmd *cobra.Command, path string) {
	if address, err := fileAddress(path); err != nil || !browse(address) {
		note(cmd, "No browser could be started here, so open %s in one.", path)
	}
}

func browse(address string) (started bool) {
	// Without a desktop the opener would start a text browser, which cannot play.
	desktop := runtime.GOOS != "linux" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("BROWSER")+os.Getenv("WSL_DISTRO_NAME") != ""
	// A browser outlives us, so it must not hold our output open.
	browser.Stdout, browser.Stderr = nil, nil
	return desktop && browser.OpenURL(address) == nil
}
