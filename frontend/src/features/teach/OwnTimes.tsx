import { gridOf, isOnGrid, type Mark, parseMark } from '@contract/marks.ts';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useSchool } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Picker } from '../../ui/picker/Picker.tsx';
import { usePicker } from '../../ui/picker/usePicker.ts';
import { useTeachText } from './texts.ts';

export function OwnTimes({ stored }: { stored: Mark[] }): ReactNode {
  const [t, own, flash] = [useText(), useTeachText(), useFlash()];
  const picker = usePicker(stored);
  const grid = gridOf(useSchool());
  // Times that the school's grid no longer shows cannot be unmarked here, so they are kept.
  const hidden = stored.filter((mark) => !isOnGrid(grid, parseMark(mark)!));
  const save = useAction(
    () => call(api.PATCH('/api/teach/me', { body: { availability: [...new Set([...picker.marks, ...hidden])] } })),
    {
      onDone: () => flash(own.saved),
    },
  );
  return (
    <>
      <Picker picker={picker} />
      <Notice tone="error">{save.error}</Notice>
      <div className="row">
        <Button busy={save.busy} onClick={() => save.run()}>
          {t.common.save}
        </Button>
      </div>
    </>
  );
}
