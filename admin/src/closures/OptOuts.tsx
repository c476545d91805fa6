import type { ClosureClass, ClosureView } from '@contract/closures.ts';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { courseLabel } from '../lessons/labels.ts';
import { PreviewDialog } from '../lessons/PreviewDialog.tsx';
import { Item } from '../lessons/lists.tsx';
import { Line, Lines } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { previewClosure } from './ClosurePreview.tsx';

const PAGE_SIZE = 50;
const OPT_OUT = '/api/admin/closures/{id}/opt-outs/{classId}';

function ClassLines({ weekly }: { weekly: ClosureClass }): ReactElement {
  return <Item title={`${weekly.day} ${weekly.time}`} parts={[courseLabel(weekly), weekly.tutorName]} />;
}

/** The classes that a closure touches, each of which may meet despite it. */
export function OptOuts({ closure, onClose }: { closure: ClosureView; onClose: () => void }): ReactElement {
  const [chosen, setChosen] = useState<ClosureClass>();
  const { query: classes, pager } = usePagedQuery(['closure-classes', closure.id], PAGE_SIZE, (query) =>
    call(api.GET('/api/admin/closures/{id}/classes', { params: { path: { id: closure.id }, query } })),
  );

  if (chosen) {
    const path = { id: closure.id, classId: chosen.classId };
    return (
      <PreviewDialog
        title={chosen.isOptedOut ? 'Close this class too?' : 'Let this class meet anyway?'}
        confirmLabel={chosen.isOptedOut ? 'Close it too' : 'Meet anyway'}
        success={chosen.isOptedOut ? 'The class follows the closure' : 'The class meets anyway'}
        choices={[path]}
        send={(query) => {
          const request = { params: { path, query } };
          return call(chosen.isOptedOut ? api.DELETE(OPT_OUT, request) : api.PUT(OPT_OUT, request));
        }}
        preview={previewClosure}
        onClose={() => setChosen(undefined)}
      >
        <ClassLines weekly={chosen} />
      </PreviewDialog>
    );
  }

  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{closure.name}</DialogTitle>
      <DialogContent sx={{ px: 0.5, pb: 0 }}>
        <Typography sx={{ px: 2.5, pb: 2, color: 'text.secondary' }}>
          These classes fall in the closure. Any of them can meet anyway.
        </Typography>
        <Loaded query={classes} failure="Failed to load classes">
          {({ items, total }) => (
            <>
              {total === 0 && <EmptyState title="No class meets then" />}
              <Lines>
                {items.map((weekly) => (
                  <Line
                    key={weekly.classId}

                    actions={
                      <>
                        {weekly.isOptedOut && <StatusBadge tone="good">Meets anyway</StatusBadge>}
                        <Button onClick={() => setChosen(weekly)}>
                          {weekly.isOptedOut ? 'Close it too' : 'Meet anyway'}
                        </Button>
                      </>
                    }
                  >
                    <ClassLines weekly={weekly} />
                  </Line>
                ))}
              </Lines>
              <Pager {...pager} />
            </>
          )}
        </Loaded>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
