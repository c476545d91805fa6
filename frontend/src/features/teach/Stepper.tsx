import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/Button.tsx';
import { useTeachText } from './texts.ts';

/** A heading between the links to the period before and the one after. */
export function Stepper({ title, earlier, later }: { title: string; earlier: string; later: string }): ReactNode {
  const own = useTeachText();
  return (
    <div className="spread">
      <h2>{title}</h2>
      <div className="row">
        <ButtonLink variant="quiet" to={earlier} replace>
          <ChevronLeft />
          {own.earlier}
        </ButtonLink>
        <ButtonLink variant="quiet" to={later} replace>
          {own.later}
          <ChevronRight />
        </ButtonLink>
      </div>
    </div>
  );
}
