package audit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Filter is one way to narrow an audit, such as by lane.
type Filter struct {
	// Name is its field in a query.
	Name, Legend string
	// Sparse says that many records have none of its options, so that even one narrows the list.
	Sparse  bool
	Options []Option
}

// A Tag is one value of the filter of that name.
type Tag struct{ Filter, Value string }

// An Option is a tag with the words for it.
type Option struct {
	Tag
	Label string
}

// Numbered is the option of something that has a number, such as a lane.
func Numbered(filter string, number int, label string) Option {
	return Option{Tag: Tag{Filter: filter, Value: strconv.Itoa(number)}, Label: label}
}

// KindFilter is the filter that every game has. Its values are the records'
// types without the game's name, and that of Changes.
const KindFilter = "kind"

// Changes is the tag of every line that has a Change.
func Changes() Tag { return Tag{Filter: KindFilter, Value: "changes"} }

// Corrections is the tag of a judge's corrections.
func Corrections() Tag { return Tag{Filter: KindFilter, Value: "corrected"} }

func kindOf(r events.Record) Option {
	// A later form of a type ends in a number.
	_, kind, _ := strings.Cut(strings.TrimRight(r.Type, "-0123456789"), ".")
	return Option{Tag: Tag{Filter: KindFilter, Value: kind}, Label: strings.ToUpper(kind[:1]) + strings.ReplaceAll(kind[1:], "-", " ")}
}

// An index holds, for each tag, the records that have it.
type index struct {
	tagged map[Tag]events.Trail
	// labels has the newest words for each, since a bowler or a lane can be amended.
	labels map[Tag]string
}

func (x *index) add(n int, options ...Option) {
	for _, option := range options {
		if trail := x.tagged[option.Tag]; trail.Last() != n {
			x.tagged[option.Tag], x.labels[option.Tag] = append(trail, n), option.Label
		}
	}
}

// Filters are the ways to narrow this game's records, each with the options that some record has.
func (j *Journal[S]) Filters() []Filter {
	filters := append(slices.Clone(j.account.Filters), Filter{Name: KindFilter, Legend: "Kind"})
	for i := range filters {
		f := &filters[i]
		for tag, label := range j.labels {
			if tag.Filter == f.Name {
				f.Options = append(f.Options, Option{Tag: tag, Label: label})
			}
		}
		slices.SortFunc(f.Options, func(a, b Option) int {
			return cmp.Or(order(a)-order(b), strings.Compare(a.Label, b.Label), strings.Compare(a.Value, b.Value))
		})
	}
	return filters
}

// order puts all changes first, and numbers by size. The rest go by their labels.
func order(o Option) int {
	if o.Tag == Changes() {
		return -1
	}
	digits := o.Label[strings.LastIndexByte(o.Label, ' ')+1:]
	number, _ := strconv.ParseUint(digits, 10, 16)
	return int(number)
}

// Find lists the records that have all of the tags. With no tag, that is every record.
func (j *Journal[S]) Find(tags ...Tag) events.Trail {
	if len(tags) == 0 {
		all := make(events.Trail, len(j.lines))
		for i := range all {
			all[i] = i + 1
		}
		return all
	}
	found := slices.Clone(j.tagged[tags[0]])
	for _, tag := range tags[1:] {
		others := j.tagged[tag]
		found = slices.DeleteFunc(found, func(n int) bool { return others.After(n-1) != n })
	}
	return found
}
