package play

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/chicle-ui/chicle/controls"
)

// mostItems keeps a slip of the finger from using up the memory.
const mostItems = 10_000_000

func listVerbs() []verb {
	return []verb{
		{"items PATH JSON", `give a list its items: an array of strings, or a count for "Item 0" and so on`, (*player).items},
	}
}

func (p *player) items(arguments string) (action, error) {
	path, text := cut(arguments)
	var items []string
	if count, err := strconv.Atoi(text); err == nil && count >= 0 {
		if count > mostItems {
			return nil, fmt.Errorf("%d items are more than %d, which is the limit", count, mostItems)
		}
		items = make([]string, count)
		for i := range items {
			items[i] = "Item " + strconv.Itoa(i)
		}
	} else if json.Unmarshal([]byte(text), &items) != nil {
		return nil, errSyntax
	}
	n, err := p.node(path)
	if err != nil {
		return nil, err
	}
	list, ok := n.Control().(controls.List)
	if !ok {
		return nil, fmt.Errorf("%q is no list control", path)
	}
	return func() error {
		p.generation++
		controls.SetItems(list, items)
		return nil
	}, nil
}
