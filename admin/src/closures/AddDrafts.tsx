import type { ClosureDrafts, ClosureOutcome } from '@contract/closures.ts';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { UntickedInput } from '../ui/inputs.tsx';
import { Item, ScrollBox } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { closureLabel } from './closure-label.ts';
import { ClosurePreview } from './ClosurePreview.tsx';
import { t } from './texts.ts';

export interface DraftList extends ClosureDrafts {
  title: string;
  advice: string;
}

/** Holidays from the built-in list or from a file, all ticked to begin with. */
export function AddDrafts({ list, onClose }: { list: DraftList; onClose: () => void }): ReactElement {
  const { title, advice, closures: drafts, skipped } = list;
  const options = drafts.map((draft, index) => ({
    value: String(index),
    label: draft.name,
    hint: closureLabel(draft),
  }));
  return (
    <PreviewDialog<{ unticked: string[]; cancelsPastLessons: boolean }, ClosureOutcome>
      title={title}
      confirmLabel={t.addTicked}
      success={({ closures }) => t.manyAdded(closures.length)}
      defaultValues={{ unticked: [], cancelsPastLessons: false }}
      isReady={({ unticked }) => unticked.length < drafts.length}
      send={({ unticked, cancelsPastLessons }, query) => {
        const closures = drafts.filter((_draft, index) => !unticked.includes(String(index)));
        return call(
          api.POST('/api/admin/closures/batch', { params: { query }, body: { closures, cancelsPastLessons } }),
        );
      }}
      preview={(outcome) => <ClosurePreview {...outcome} asksAboutPast />}
      onClose={onClose}
    >
      <div>{drafts.length > 0 ? advice : t.nothingNew}</div>
      {drafts.length > 0 && (
        <ScrollBox label={t.toAdd}>
          <UntickedInput source="unticked" options={options} />
        </ScrollBox>
      )}
      {skipped.length > 0 && (
        <details>
          <Box component="summary" sx={{ cursor: 'pointer', py: 0.5 }}>
            {t.leftOut(skipped.length)}
          </Box>
          <ScrollBox label={t.leftOut(skipped.length)}>
            {skipped.map(({ name, reason }, index) => (
              <Item key={index} title={name} parts={[reason]} />
            ))}
          </ScrollBox>
        </details>
      )}
    </PreviewDialog>
  );
}
