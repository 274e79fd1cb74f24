//go:build window

package screen

import (
	"bytes"
	"fmt"
	"log"
	"runtime"
	"strings"
	"time"

	"github.com/faiface/mainthread"
	"github.com/faiface/pixel"
	"github.com/faiface/pixel/pixelgl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/screen/speaker"
)

// HasWindow is whether this build has the desktop window.
const HasWindow = true

// The smallest window, in points.
const minWidth, minHeight = WideWidth, 620

// minFrameTime keeps a window that is hidden, or has no vertical sync, from spinning.
const minFrameTime = time.Second / 125

// Run opens a window, calls start, and shows the frames of its FrameFunc until
// either closes it. It is called once, from the main goroutine.
func Run(size Size, start func() (FrameFunc, error)) (err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := connect(); err != nil {
		return err
	}
	pixelgl.Run(func() {
		var w *window
		if w, err = open(size); err != nil {
			return
		}
		var nextFrame FrameFunc
		if nextFrame, err = start(); err == nil {
			w.show(nextFrame)
		}
	})
	return err
}

// connect reaches the display. GLFW's binding only logs a failure to, and then panics on the next call.
func connect() error {
	var complaint bytes.Buffer
	output, flags := log.Writer(), log.Flags()
	log.SetOutput(&complaint)
	log.SetFlags(0)
	err := glfw.Init()
	log.SetOutput(output)
	log.SetFlags(flags)
	if err == nil && glfwIsReady() {
		return nil
	}
	if err != nil {
		complaint.WriteString(err.Error())
	}
	return fmt.Errorf("there is no display, so %w (%s): run play from a desktop, or use a browser with --web", ErrNoWindow,
		strings.TrimPrefix(strings.TrimSpace(complaint.String()), "PlatformError: "))
}

func glfwIsReady() (ready bool) {
	defer func() { ready = recover() == nil }()
	glfw.DefaultWindowHints()
	return
}

type window struct {
	native   *glfw.Window
	renderer *renderer
	speaker  speaker.Speaker
	events   []input.Event

	pointerX, pointerY float64

	title string
}

func open(size Size) (*window, error) {
	mainthread.Call(func() {
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
		// Without these buffers Mesa's software renderer skips what opaque shapes cover.
		glfw.WindowHint(glfw.DepthBits, 0)
		glfw.WindowHint(glfw.StencilBits, 0)
	})
	var icon art.Picture
	art.Thumbnail(icon.Brush().Move(32, 32).Scale(64), "creature")
	owner, err := pixelgl.NewWindow(pixelgl.WindowConfig{
		Title: "Savannah", Bounds: pixel.R(0, 0, size.Width, size.Height), Resizable: true, VSync: true,
		Icon: []pixel.Picture{pixel.PictureDataFromImage(icon.Render(64, 64))},
	})
	if err != nil {
		return nil, fmt.Errorf("%w (%w): it needs OpenGL 3.3, from a graphics driver or Mesa's software one; or use a browser with --web", ErrNoWindow, err)
	}
	runtime.SetFinalizer(owner, nil) // it would run after GLFW has ended, which destroys the window anyway
	owner.SetCursorVisible(false)
	w := &window{speaker: speaker.Speaker{Rate: SampleRate}}
	return w, mainthread.CallErr(func() (err error) {
		w.native = glfw.GetCurrentContext()
		points := w.pointsPerUnit()
		w.native.SetSizeLimits(int(minWidth/points), int(minHeight/points), glfw.DontCare, glfw.DontCare)
		w.listen()
		w.renderer, err = newRenderer()
		return err
	})
}

func (w *window) show(nextFrame FrameFunc) {
	for open := true; open; {
		began := time.Now()
		var size Size
		mainthread.Call(func() {
			glfw.PollEvents()
			size, open = w.size(), !w.native.ShouldClose()
		})
		frame, wanted := nextFrame(w.events, size)
		w.events, open = w.events[:0], open && wanted
		for _, sound := range frame.Sounds {
			w.speaker.Play(sound)
		}
		mainthread.Call(func() { w.present(frame) })
		time.Sleep(minFrameTime - time.Since(began))
	}
}

// present draws straight to the window. pixel's own canvas has a pixel for each
// point, which blurs on a dense screen, and costs a copy of every frame.
func (w *window) present(frame Frame) {
	if frame.Title != w.title {
		w.title = frame.Title
		w.native.SetTitle(w.title)
	}
	width, height := w.native.GetFramebufferSize()
	w.renderer.draw(frame.Picture, max(width, 1), max(height, 1))
	w.native.SwapBuffers()
}

func (w *window) size() Size {
	width, height := w.native.GetFramebufferSize()
	density, _ := w.native.GetContentScale()
	return Fit(width, height, float64(density))
}

// pointsPerUnit converts the window system's units, which are points on some systems and pixels on others.
func (w *window) pointsPerUnit() float64 {
	units, _ := w.native.GetSize()
	return w.size().Width / float64(max(units, 1))
}
