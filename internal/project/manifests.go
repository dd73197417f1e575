package project

import (
	"cmp"
	"path"
	"slices"

	"github.com/stripes/stripes/internal/facts"
	"github.com/stripes/stripes/internal/facts/manifest"
	"github.com/stripes/stripes/internal/tree"
)

// Manifest is a manifest in its place.
type Manifest struct {
	File
	*manifest.Manifest
	// Malformed marks one that could be read only in part.
	Malformed bool
}

// places lists the manifests and lock files in each folder.
type places struct{ manifests, locks map[string][]File }

func index(files []File) places {
	in := places{map[string][]File{}, map[string][]File{}}
	for _, f := range files {
		switch dir := path.Dir(f.Path); {
		case f.Role == tree.Vendored:
		case manifest.LockFor(f.Path) != "":
			in.locks[dir] = append(in.locks[dir], f)
		case manifest.Format(f.Path) != "":
			// requirements/base.txt speaks for the folder above it.
			if path.Base(dir) == "requirements" {
				dir = path.Dir(dir)
			}
			in.manifests[dir] = append(in.manifests[dir], f)
		}
	}
	return in
}

// Manifests lists the project's manifests, nearest to the target first.
func (p *Project) Manifests() []Manifest { return p.manifests() }

func (p *Project) findManifests() []Manifest {
	var files []File
	for _, inFolder := range p.places.manifests {
		files = append(files, inFolder...)
	}
	slices.SortFunc(files, func(a, b File) int {
		return cmp.Or(cmp.Compare(p.Depth(a.Path), p.Depth(b.Path)), cmp.Compare(a.Path, b.Path))
	})
	return slices.DeleteFunc(facts.Map(files, p.manifest), func(m Manifest) bool { return m.Manifest == nil })
}

func (p *Project) manifest(f File) Manifest {
	m, err := p.Facts.Manifest(f.Path)
	return Manifest{f, m, err != nil}
}

// ManifestsIn lists the manifests of one folder.
func (p *Project) ManifestsIn(dir string) []Manifest {
	var found []Manifest
	for _, f := range p.places.manifests[dir] {
		if m := p.manifest(f); m.Manifest != nil {
			found = append(found, m)
		}
	}
	return found
}

// LockOf returns the nearest lock file of a manifest's ecosystem, in its folder or above.
func (p *Project) LockOf(m Manifest) (string, bool) {
	for dir := range Upward(path.Dir(m.Path)) {
		for _, f := range p.places.locks[dir] {
			if manifest.LockFor(f.Path) == m.Ecosystem {
				return f.Path, true
			}
		}
	}
	return "", false
}

// Version returns the version of a package that would be installed for the file at name: the one in the
// nearest lock file if the manifest allows it, else the pinned one, else the top of the range, else "".
// A package that only a lock file names has its locked version, and is not declared.
func (p *Project) Version(name, pkg string) (version string, declared bool) {
	var above []Manifest
	for dir := range Upward(path.Dir(name)) {
		here := p.ManifestsIn(dir)
		if version, ok := p.declared(here, pkg); ok {
			return version, true
		}
		above = append(above, here...)
	}
	// The manifest may lie beside the code instead of above it, or belong to another member of a workspace.
	if version, ok := p.declared(p.Manifests(), pkg); ok {
		return version, true
	}
	for _, m := range above {
		if version, ok := p.locked(m, manifest.Dependency{Name: pkg}); ok {
			return version, false
		}
	}
	return "", false
}

// declared gives the version by the first of manifests that puts a limit on it.
func (p *Project) declared(manifests []Manifest, pkg string) (version string, declared bool) {
	for _, m := range manifests {
		d, ok := m.Needs(pkg)
		if !ok {
			continue
		}
		locked, _ := p.locked(m, d)
		if version = cmp.Or(locked, d.Range.Newest()); version != "" {
			return version, true
		}
		declared = true
	}
	return "", declared
}

func (p *Project) locked(m Manifest, d manifest.Dependency) (string, bool) {
	lock, ok := p.LockOf(m)
	if !ok {
		return "", false
	}
	return p.Facts.Lock(lock).Find(d)
}
