import type { View } from '../wire.ts';
import { chipChoices } from './chips.tsx';
import { Fit } from './fit.tsx';
import type { T } from './text/words.ts';
import { TipButton } from './tip-button.tsx';

export function Lights({ view, onOpen, t }: { view: View; onOpen: (path: string) => void; t: T }) {
  const choices = chipChoices(view, t);
  const samples = choices.map((chips) => chips.map(({ key, face }) => <span key={key}>{face}</span>));
  return (
    <Fit samples={samples}>
      {(index) => (
        <div className="agy-lights" aria-live="polite">
          {choices[index]?.map(({ key, path, face, label, tip }) => (
            <TipButton key={key} className="agy-chip" aria-label={label} onClick={() => onOpen(path)} tip={tip}>
              {face}
            </TipButton>
          ))}
        </div>
      )}
    </Fit>
  );
}
