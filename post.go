package chicle

import (
	"sync"
	"sync/atomic"
)

// A mailbox holds the calls that other goroutines have left for the UI's.
type mailbox struct {
	lock    sync.Mutex
	calls   []func()
	waiting atomic.Bool // spares an idle update the lock
}

// Post has the next [UI.Update] call f before anything else. Unlike other methods, any goroutine may call it.
func (ui *UI) Post(f func()) {
	m := &ui.posted
	m.lock.Lock()
	defer m.lock.Unlock()
	m.calls = append(m.calls, f)
	m.waiting.Store(true)
}

func (m *mailbox) run() {
	if !m.waiting.Load() {
		return
	}
	m.lock.Lock()
	calls := m.calls
	m.calls = nil
	m.waiting.Store(false)
	m.lock.Unlock()
	for _, f := range calls {
		f()
	}
}
