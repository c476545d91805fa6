import type { ClosureClass, ClosureView } from '@contract/closures.ts';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { slotName } from '../i18n/time.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { classDates, courseLabel } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Item, Line, Lines } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { ClosurePreview } from './ClosurePreview.tsx';
import { t } from './texts.ts';

const OPT_OUT = '/api/admin/closures/{id}/opt-outs/{classId}';
const OPT_OUT_WORDS = { title: t.meetQuestion, confirmLabel: t.meetAnyway, success: t.nowMeets };
const FOLLOW_WORDS = { title: t.closeQuestion, confirmLabel: t.closeToo, success: t.nowFollows };

function ClassLine({ closureId, weekly }: { closureId: string; weekly: ClosureClass }): ReactElement {
  const { classId, isOptedOut } = weekly;
  const words = isOptedOut ? FOLLOW_WORDS : OPT_OUT_WORDS;
  const named = <Item title={slotName(weekly)} parts={[courseLabel(weekly), weekly.tutorName, classDates(weekly)]} />;
  const dialog = (close: () => void): ReactElement => (
    <PreviewDialog
      {...words}
      send={(_values, query) => {
        const request = { params: { path: { id: closureId, classId }, query } };
        return call(isOptedOut ? api.DELETE(OPT_OUT, request) : api.PUT(OPT_OUT, request));
      }}
      preview={(outcome) => <ClosurePreview {...outcome} />}
      onClose={close}
    >
      {named}
    </PreviewDialog>
  );
  const actions = (
    <>
      {isOptedOut && <StatusBadge tone="good">{t.meetsAnyway}</StatusBadge>}
      <DialogButton dialog={dialog}>{words.confirmLabel}</DialogButton>
    </>
  );
  return <Line actions={actions}>{named}</Line>;
}

/** The classes that a closure touches, each of which may meet despite it. */
export function OptOuts({ closure, onClose }: { closure: ClosureView; onClose: () => void }): ReactElement {
  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{closure.name}</DialogTitle>
      <DialogContent sx={{ px: 0.5, pb: 0 }}>
        <Typography sx={{ px: 2.5, pb: 2, color: 'text.secondary' }}>{t.classesLead}</Typography>
        <List resource={`closures/${closure.id}/classes`} perPage={50} disableSyncWithLocation>
          <ListResults<ClosureClass> failure={t.classesFailed} empty={<EmptyState title={t.noClassMeets} />}>
            {(classes) => (
              <Lines>
                {classes.map((weekly) => (
                  <ClassLine key={weekly.id} closureId={closure.id} weekly={weekly} />
                ))}
              </Lines>
            )}
          </ListResults>
        </List>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t.done}</Button>
      </DialogActions>
    </Dialog>
  );
}
