import type { Student } from '@contract/students.ts';
import { Button, Card, Checkbox } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, useListContext } from 'react-admin';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { classLabel } from '../ui/format.ts';
import { NameCell, TABLE, WIDE_ONLY } from '../ui/ListResults.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { GroupSeatDialog } from './GroupSeatDialog.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { AlertNote, StudentBadges, backgroundOf } from './parts.tsx';
import { t } from './texts.ts';

const Column = DataTable.Col<Student>;

/** Only rows that are in sight are acted on, whatever was ticked on another page or under another filter. */
function SelectionActions({ students }: { students: Student[] }): ReactElement {
  const { selectedIds } = useListContext();
  const chosen = students.filter(({ id }) => selectedIds.includes(id));
  const [first, second] = chosen;
  const addresses = [...new Set(chosen.flatMap(({ email }) => (email ? encodeURIComponent(email) : [])))];
  if (!first) return <Detail parts={[t.selectHint]} />;
  return (
    <>
      <strong>{t.selected(chosen.length)}</strong>
      <DialogButton size="small" dialog={(close) => <GroupSeatDialog students={chosen} onClose={close} />}>
        {t.addToClass}
      </DialogButton>
      <DialogButton size="small" dialog={(close) => <InviteDialog students={chosen} onClose={close} />}>
        {t.invite}
      </DialogButton>
      <Button size="small" href={`mailto:?bcc=${addresses.join(',')}`} disabled={addresses.length === 0}>
        {common.email}
      </Button>
      <DialogButton
        size="small"
        disabled={chosen.length !== 2}
        dialog={(close) => <MergeDialog student={first} duplicate={second} onClose={close} />}
      >
        {t.merge}
      </DialogButton>
    </>
  );
}

/** react-admin's own box has no name for a screen reader. */
function Tick({ label, ids }: { label: string; ids: string[] }): ReactElement {
  const { selectedIds, onSelect } = useListContext();
  const others = selectedIds.filter((id) => !ids.includes(id));
  return (
    <Checkbox
      checked={ids.every((id) => selectedIds.includes(id))}
      onChange={(_event, isTicked) => onSelect(isTicked ? [...others, ...ids] : others)}
      slotProps={{ input: { 'aria-label': label } }}
    />
  );
}

export function StudentTable({ students }: { students: Student[] }): ReactElement {
  const bar = { position: 'sticky', top: 0, zIndex: 3, minHeight: 52, px: 2.5, py: 1, bgcolor: 'background.paper' };
  return (
    <Card sx={{ overflow: 'clip' }}>
      <Row sx={{ ...bar, typography: 'body2', borderBottom: 1, borderColor: 'divider' }}>
        <SelectionActions students={students} />
      </Row>
      <DataTable sx={TABLE} rowClick={false}>
        <Column
          label={<Tick label={t.selectAll} ids={students.map(({ id }) => id)} />}
          padding="checkbox"
          render={({ id, name }) => <Tick label={t.select(name)} ids={[id]} />}
        />
        <Column
          label={common.name}
          render={(student) => (
            <>
              <NameCell to={`/students/${student.id}`} name={student.name} details={backgroundOf(student)} />
              <AlertNote alert={student.alert} />
            </>
          )}
        />
        <Column
          label={common.phone}
          sx={WIDE_ONLY}
          render={({ phone, email }) => (
            <>
              {phone}
              <Detail parts={[email]} />
            </>
          )}
        />
        <Column
          label={common.class}
          sx={WIDE_ONLY}
          render={({ places }) => places.map((place) => <div key={place.id}>{classLabel(place)}</div>)}
        />
        <Column label={common.status} render={(student) => <StudentBadges student={student} />} />
      </DataTable>
    </Card>
  );
}
