import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../site/icon.tsx';

/** Long enough to read a sentence. */
const PLAY_MS = 1600;

interface StepControlsProps {
  /** From 0. */
  index: number;
  total: number;
  onMove: (index: number) => void;
  onBack: () => void;
  onNext: () => void;
}

export function StepControls({
  index,
  total,
  onMove,
  onBack,
  onNext,
}: StepControlsProps): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(false);
  const atEnd = index >= total - 1;
  const playing = wantsPlay && !atEnd;
  useEffect(() => {
    if (!playing) {
      setWantsPlay(false);
      return;
    }
    const timer = setTimeout(onNext, PLAY_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [playing, index, onNext]);

  const byHand = (move: () => void) => (): void => {
    setWantsPlay(false);
    move();
  };
  const togglePlay = (): void => {
    if (atEnd) onMove(0);
    setWantsPlay(!playing);
  };
  const place = `Step ${(index + 1).toLocaleString('en')} of ${total.toLocaleString('en')}`;

  // `aria-disabled` rather than `disabled`, which would drop the keyboard's focus at either end.
  return (
    <div class="step-controls">
      <button type="button" class="button" aria-disabled={index === 0} onClick={byHand(onBack)}>
        <Icon name="left" /> Back
      </button>
      <button type="button" class="button primary" aria-disabled={atEnd} onClick={byHand(onNext)}>
        Next <Icon name="right" />
      </button>
      <button type="button" class="button play" onClick={togglePlay}>
        <Icon name={playing ? 'pause' : 'play'} /> {playing ? 'Pause' : 'Play'}
      </button>
      <div class="step-scrubber">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          min={0}
          max={total - 1}
          value={index}
          onInput={(event) => {
            setWantsPlay(false);
            onMove(event.currentTarget.valueAsNumber);
          }}
        />
        <span class="muted small" aria-hidden="true">
          {place}
        </span>
      </div>
    </div>
  );
}
