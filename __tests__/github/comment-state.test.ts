import { markerFor, readMarker, sinceLastPush } from '../../src/github/comment-state'

test('a comment with state of version 1 opens whole', () => {
  const stored =
    'Text\n<!-- planward:eu eyJ2ZXJzaW9uIjoxLCJub3ciOnsiY29tbWl0IjoiYiIsImRlc3Ryb3kiOjQsInJlcGxhY2UiOjAsImZpbmRpbmdzIjpbIjAxMjNhYmNkIl19LCJiZWZvcmUiOnsiY29tbWl0IjoiYSIsImRlc3Ryb3kiOjAsInJlcGxhY2UiOjAsImZpbmRpbmdzIjpbXX19 -->'
  const { id, state } = readMarker(stored)
  expect([id, sinceLastPush(state)]).toEqual([
    'eu',
    'since the last push: 4 more destroys, 1 new finding',
  ])
  expect(`Text\n${markerFor(id, state)}`).toBe(stored)
})

test('a quoted marker is none', () => {
  expect(readMarker(`> ${markerFor(undefined, undefined)}`)).toBeUndefined()
})
