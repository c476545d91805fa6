import { List } from '../ui/records.tsx';
import { LIMITS } from '@contract/limits.ts';
import type { RoomBody, RoomView } from '@contract/rooms.ts';
import { Button, Card } from '@mui/material';
import { DoorOpen, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, PageHeader, Row } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

function RoomDialog({ room, onClose }: { room?: RoomView; onClose: () => void }): ReactElement {
  return (
    <DialogForm<RoomBody, RoomView>
      title={room ? t.editTitle(room.name) : t.add}
      confirmLabel={common.save}
      record={room ?? { name: '' }}
      submit={(values, changes) =>
        call(
          room
            ? api.PATCH('/api/admin/rooms/{id}', { ...byId(room.id), body: changes })
            : api.POST('/api/admin/rooms', { body: values }),
        )
      }
      success={t.saved}
      onClose={onClose}
    >
      <TextInput source="name" label={t.name} isRequired autoFocus />
      <TextInput source="address" label={t.address} helperText={t.addressHint} />
      <NumberInput source="capacity" label={t.capacity} helperText={t.capacityHint} />
    </DialogForm>
  );
}

function RoomLine({ room }: { room: RoomView }): ReactElement {
  const { id, name, address, capacity, isActive, classCount } = room;
  const toggle = useAction(
    () => call(api.PATCH('/api/admin/rooms/{id}', { ...byId(id), body: { isActive: !isActive } })),
    { success: t.saved },
  );
  const confirmDelete = (close: () => void): ReactElement => (
    <DialogForm
      title={t.deleteQuestion(name)}
      confirmLabel={common.delete}
      danger
      submit={() => call(api.DELETE('/api/admin/rooms/{id}', byId(id)))}
      success={t.deleted}
      onClose={close}
    >
      {t.deleteWarning}
    </DialogForm>
  );
  const actions = (
    <>
      <DialogButton size="small" dialog={(close) => <RoomDialog room={room} onClose={close} />}>
        {common.edit}
      </DialogButton>
      <Button size="small" disabled={toggle.isPending} onClick={() => toggle.run()}>
        {isActive ? t.archive : t.activate}
      </Button>
      {classCount === 0 && (
        <DialogButton size="small" color="error" dialog={confirmDelete}>
          {common.delete}
        </DialogButton>
      )}
    </>
  );
  return (
    <Line actions={actions}>
      <Row>
        <strong>{name}</strong>
        {!isActive && <StatusBadge>{t.archived}</StatusBadge>}
      </Row>
      <Detail parts={[address, capacity !== null && t.holds(capacity), common.classes(classCount)]} />
    </Line>
  );
}

export default function RoomsPage(): ReactElement {
  const add = (
    <DialogButton variant="contained" startIcon={<Plus size={17} />} dialog={(close) => <RoomDialog onClose={close} />}>
      {t.add}
    </DialogButton>
  );
  return (
    <List resource="rooms" perPage={LIMITS.pageSize}>
      <PageHeader title={t.title} subtitle={t.lead} actions={add} />
      <Card sx={{ '& li:first-of-type': { borderTop: 0 } }}>
        <ListResults<RoomView> failure={t.loadFailed} empty={<EmptyState icon={DoorOpen} title={t.none} />}>
          {(rooms) => (
            <Lines>
              {rooms.map((room) => (
                <RoomLine key={room.id} room={room} />
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
    </List>
  );
}
