export type UiCue = 'tap' | 'back' | 'equip';

let listener: (cue: UiCue) => void = () => {};

/** The kit knows no game's sounds: a game says here what its controls sound like. */
export function onUiCue(play: (cue: UiCue) => void): void {
  listener = play;
}

export function playCue(cue: UiCue): void {
  listener(cue);
}
