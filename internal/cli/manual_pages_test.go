package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const moduleRoot = "../.."

// page is one of the manual's, or a command's help.
type page struct {
	name           string
	code           []snippet
	links, anchors []string
	// labelled has the blocks with a word after their language, which have tests of their own.
	labelled map[string]string
}

// snippet is a block of shell, or any code within a sentence or a table.
type snippet struct {
	text   string
	inline bool
}

func readManual(t *testing.T) (pages []page) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(moduleRoot, pattern))
		if len(paths) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		for _, path := range paths {
			name, _ := filepath.Rel(moduleRoot, path)
			pages = append(pages, parsePage(filepath.ToSlash(name), read(t, path)))
		}
	}
	return pages
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// commandLine finds shell in a block that does not say that it is.
var commandLine = regexp.MustCompile(`(?m)^\W*(savannah|go|make) `)

func parsePage(name string, source []byte) page {
	p := page{name: name, labelled: map[string]string{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			block := node.Lines().Value(source)
			if label := labelOf(node, source); label != "" {
				p.labelled[label] = string(block)
			} else if commandLine.Match(block) {
				p.code = append(p.code, snippet{text: string(block)})
			}
		case *ast.CodeSpan:
			p.code = append(p.code, snippet{strings.ReplaceAll(wordsOf(node, source), "\n", " "), true})
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			p.anchors = append(p.anchors, anchorOf(wordsOf(node, source)))
		}
		return ast.WalkContinue, nil
	})
	return p
}

func labelOf(block ast.Node, source []byte) (label string) {
	if fenced, ok := block.(*ast.FencedCodeBlock); ok && fenced.Info != nil {
		_, label, _ = strings.Cut(string(fenced.Info.Value(source)), " ")
	}
	return label
}

func wordsOf(node ast.Node, source []byte) (words string) {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words += wordsOf(child, source)
	}
	return words
}

// anchorOf names a heading as GitHub does.
func anchorOf(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func TestTheManualsLinksResolve(t *testing.T) {
	pages := readManual(t)
	named := func(name string) page {
		return pages[slices.IndexFunc(pages, func(p page) bool { return p.name == name })]
	}
	for _, p := range pages {
		if p.name != "README.md" && !slices.Contains(named("README.md").links, p.name) {
			t.Errorf("README.md has no link to %s", p.name)
		}
		for _, link := range p.links {
			if strings.HasPrefix(link, "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := p.name
			if file != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(p.name), file))
			}
			if _, err := os.Stat(filepath.Join(moduleRoot, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", p.name, link)
			} else if anchor != "" && !slices.Contains(named(target).anchors, anchor) {
				t.Errorf("%s links to %s, but the headings there are %v", p.name, link, named(target).anchors)
			}
		}
	}
}
