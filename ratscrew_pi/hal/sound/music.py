"""The cabinet's two tunes, for a small band: a melody, a lute and a goblet drum."""

from functools import cache

from ratscrew_pi.hal.sound.synth import Track, Voice, drum, note

_PIPE = Voice(293.66, (0.7, 0.5, 1, 0.3, 0.4, 0.15), decay=1.6)
_FLUTE = Voice(587.33, (1, 0.2, 0.08), decay=1.2)
_LUTE = Voice(146.83, (1, 0.9, 0.6, 0.4, 0.2), decay=4)
_LUTE_LEVEL = 0.55


def title() -> Track:
    return _band(
        _PIPE,
        beat_ms=190,
        melody="0 1 2 3 4 - 5 4   3 4 3 2 1 - 2 -   4 5 6 7 8 7 6 5   4 2 1 2 0 - - -",
        bass="  0 - - 0 4 - 0 -   3 - - 3 1 - 1 -   0 - - 4 1 - 5 -   4 - 1 - 0 - - -",
        drums=" D t . t D . t .   D t . t D . t t   D t . t D . t .   D . D . D . . .",
    )


def win() -> Track:
    """It waits for the winner's own fanfare."""
    return _band(
        _FLUTE,
        beat_ms=150,
        melody="0 2 4 - 4 5 4 2   3 - 3 4 3 1 2 -   0 2 4 7 6 5 4 5   4 - 6 - 7 - - -",
        bass="  0 - 4 - 0 - 4 -   3 - 5 - 1 - 4 -   0 - 4 - 1 - 5 -   4 - 4 - 0 - - -",
        drums=" D . t t D . t .   D . t t D . t t   D . t t D . t .   D t D t D . . .",
        start_ms=1900,
    )


def _band(
    lead: Voice, beat_ms: int, melody: str, bass: str, drums: str, start_ms: int = 0
) -> Track:
    """One sign a beat: a degree of the scale, or - to hold it; D for doum and t for tek."""
    strokes = {"D": drum(130, 180), "t": drum(700, 40)}
    beats = ((beat, strokes[sign]) for beat, sign in enumerate(drums.split()) if sign in strokes)
    parts = *_part(lead, melody, beat_ms, 1), *_part(_LUTE, bass, beat_ms, _LUTE_LEVEL), *beats
    return [(start_ms + beat * beat_ms, wave) for beat, wave in parts]


def _part(voice: Voice, signs: str, beat_ms: int, level: float) -> Track:
    """By the beat, not yet by the millisecond."""
    struck = [(beat, int(sign)) for beat, sign in enumerate(signs.split()) if sign != "-"]
    ends = [*(beat for beat, _ in struck[1:]), len(signs.split())]
    sounded = cache(lambda degree, beats: note(voice, degree, beats * beat_ms + 40, level))
    return [
        (beat, sounded(degree, end - beat))
        for (beat, degree), end in zip(struck, ends, strict=True)
    ]
