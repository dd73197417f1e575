package tree

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
)

// objects reads blobs through a pool of git processes, started as they are needed.
type objects struct {
	start func() (*catFile, error)
	// idle has one slot for each process. A nil slot has none yet.
	idle chan *catFile
}

// catFile is one running "git cat-file --batch".
type catFile struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

// errEnded says that git stopped before it answered.
var errEnded = errors.New("git could not read it")

func newObjects(ctx context.Context, git Git) *objects {
	o := &objects{idle: make(chan *catFile, min(runtime.GOMAXPROCS(0), 8))}
	o.start = func() (*catFile, error) {
		cmd := git.Command(ctx, "cat-file", "--batch")
		in, err := cmd.StdinPipe()
		if err != nil {
			return nil, err
		}
		out, err := cmd.StdoutPipe()
		if err != nil {
			return nil, err
		}
		return &catFile{cmd, in, bufio.NewReaderSize(out, 64<<10)}, cmd.Start()
	}
	for range cap(o.idle) {
		o.idle <- nil
	}
	return o
}

func (o *objects) read(f File, buf []byte) ([]byte, error) {
	process := <-o.idle
	defer func() { o.idle <- process }()
	if process == nil {
		started, err := o.start()
		if err != nil {
			return nil, fmt.Errorf("git did not start: %w", err)
		}
		process = started
	}
	data, err := process.read(f.Hash, buf)
	if err != nil && !errors.Is(err, ErrMissing) {
		// The rest of the answer is still in the pipe, or git has gone.
		code := process.stop()
		process = nil
		if errors.Is(err, errEnded) && code == gitFatal {
			// In a partial clone git dies on an object that it may not fetch.
			err = ErrMissing
		}
	}
	return data, err
}

// gitFatal is the status with which git exits on a fatal error.
const gitFatal = 128

func (o *objects) close() {
	for range cap(o.idle) {
		if process := <-o.idle; process != nil {
			process.stop()
		}
	}
	for range cap(o.idle) {
		o.idle <- nil
	}
}

// read asks for one object. The answer is "ID TYPE SIZE\nCONTENT\n" or "ID missing\n".
func (c *catFile) read(id string, buf []byte) ([]byte, error) {
	if _, err := io.WriteString(c.in, id+"\n"); err != nil {
		return nil, errEnded
	}
	header, err := c.out.ReadString('\n')
	if err != nil {
		return nil, errEnded
	}
	size, err := strconv.ParseInt(header[strings.LastIndexByte(header, ' ')+1:len(header)-1], 10, 64)
	if err != nil {
		return nil, ErrMissing
	}
	if size > MaxFileSize {
		return nil, ErrTooLarge
	}
	buf = sized(buf, size+1)
	if _, err := io.ReadFull(c.out, buf); err != nil {
		return nil, errEnded
	}
	return buf[:size], nil
}

// stop ends the process and returns its exit status.
func (c *catFile) stop() int {
	_ = c.in.Close()
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait()
	return c.cmd.ProcessState.ExitCode()
}
