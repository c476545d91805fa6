import type { ClosureDraft, ClosureDrafts } from '@contract/closures.ts';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { PreviewDialog } from '../lessons/PreviewDialog.tsx';
import { Item, ScrollBox } from '../lessons/lists.tsx';
import { Tick } from '../ui/fields.tsx';
import { plural } from '../ui/format.ts';
import { previewClosure } from './ClosurePreview.tsx';
import { useClosureLabel } from './useClosureLabel.ts';

export interface DraftList extends ClosureDrafts {
  title: string;
  advice: string;
}

/** Holidays from the built-in list or from a file, all ticked to begin with. */
export function AddDrafts({ list, onClose }: { list: DraftList; onClose: () => void }): ReactElement {
  const label = useClosureLabel();
  const [unticked, setUnticked] = useState<ClosureDraft[]>([]);
  const closures = list.closures.filter((draft) => !unticked.includes(draft));
  const count = plural(closures.length, 'closure');

  return (
    <PreviewDialog
      title={list.title}
      confirmLabel={`Add ${count}`}
      success={`${count} added`}
      choices={closures.length > 0 ? closures : null}
      send={(query) => call(api.POST('/api/admin/closures/batch', { params: { query }, body: { closures } }))}
      preview={previewClosure}
      onClose={onClose}
    >
      <div>{list.closures.length > 0 ? list.advice : 'There is nothing new to add.'}</div>
      {list.closures.length > 0 && (
        <ScrollBox label="Closures to add">
          {list.closures.map((draft) => (
            <Tick
              key={label(draft)}
              label={draft.name}
              hint={label(draft)}
              value={!unticked.includes(draft)}
              onChange={(checked) =>
                setUnticked(checked ? unticked.filter((one) => one !== draft) : [...unticked, draft])
              }
            />
          ))}
        </ScrollBox>
      )}
      {list.skipped.length > 0 && (
        <details>
          <Box component="summary" sx={{ cursor: 'pointer', py: 0.5 }}>
            {list.skipped.length} left out: see why
          </Box>
          <ScrollBox label="Left out">
            {list.skipped.map(({ name, reason }, index) => (
              <Item key={index} title={name} parts={[reason]} />
            ))}
          </ScrollBox>
        </details>
      )}
    </PreviewDialog>
  );
}
