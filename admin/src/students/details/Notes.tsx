import type { Note, NoteBody } from '@contract/families.ts';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { CreateBase, TextInput } from 'react-admin';
import { api, byId, call } from '../../api/client.ts';
import { common } from '../../i18n/common.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { DialogForm } from '../../ui/DialogForm.tsx';
import { useSchoolTime } from '../../ui/format.ts';
import { ListResults } from '../../ui/ListResults.tsx';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { List } from '../../ui/records.tsx';
import { Quiet } from '../../ui/states.tsx';
import { ADD, type PanelProps } from './panels.tsx';
import { t } from './texts.ts';

function NoteLine({ note }: { note: Note }): ReactElement {
  const text = <Box sx={{ whiteSpace: 'pre-wrap' }}>{note.text}</Box>;
  const question = (close: () => void): ReactElement => (
    <DialogForm
      title={t.deleteNote}
      confirmLabel={common.delete}
      danger
      submit={() => call(api.DELETE('/api/admin/notes/{id}', byId(note.id)))}
      success={t.noteDeleted}
      onClose={close}
    >
      {text}
    </DialogForm>
  );
  const remove = (
    <DialogButton size="small" color="error" dialog={question}>
      {common.delete}
    </DialogButton>
  );
  return (
    <Line actions={remove}>
      {text}
      <Detail parts={[useSchoolTime().date(note.createdAt), note.authorName]} />
    </Line>
  );
}

export function Notes({ student }: PanelProps): ReactElement {
  const resource = `students/${student.id}/notes`;
  const form = (close: () => void): ReactElement => (
    <CreateBase resource={resource} record={{}}>
      <DialogForm<NoteBody>
        title={t.addNote}
        confirmLabel={common.save}
        wide
        defaultValues={{ text: '' }}
        success={t.noteAdded}
        onClose={close}
      >
        <TextInput source="text" label={t.note} multiline minRows={3} isRequired autoFocus />
      </DialogForm>
    </CreateBase>
  );
  const add = (
    <DialogButton {...ADD} dialog={form}>
      {t.addNote}
    </DialogButton>
  );
  return (
    <Panel title={t.notes} subtitle={t.notesLead} actions={add} flush>
      <List resource={resource} perPage={10} disableSyncWithLocation>
        <ListResults<Note> failure={t.notesFailed} empty={<Quiet>{t.noNotes}</Quiet>}>
          {(notes) => (
            <Lines>
              {notes.map((note) => (
                <NoteLine key={note.id} note={note} />
              ))}
            </Lines>
          )}
        </ListResults>
      </List>
    </Panel>
  );
}
