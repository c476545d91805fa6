import type { AdminClassType } from '@contract/class-types.ts';
import { LIMITS } from '@contract/limits.ts';
import { Button, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { LANGUAGE_NAMES, classTypeName } from '../i18n/names.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { categoriesLabel, listed } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, Row } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { Quiet } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { ClassTypeCreate, ClassTypeDelete, ClassTypeEdit } from './ClassTypeDialogs.tsx';
import { LevelsDialog } from './LevelsDialog.tsx';
import { t } from './texts.ts';

function Actions({ type }: { type: AdminClassType }): ReactElement {
  const { id, isActive, usageCount } = type;
  const toggle = useAction(
    () => call(api.PATCH('/api/admin/class-types/{id}', { ...byId(id), body: { isActive: !isActive } })),
    { success: (saved) => (saved.isActive ? t.wasActivated : t.wasArchived), failure: t.toggleFailed },
  );
  return (
    <>
      <DialogButton size="small" dialog={(close) => <ClassTypeEdit type={type} onClose={close} />}>
        {common.edit}
      </DialogButton>
      <DialogButton size="small" dialog={(close) => <LevelsDialog type={type} onClose={close} />}>
        {t.levels}
      </DialogButton>
      <Button size="small" disabled={toggle.isPending} onClick={() => toggle.run()}>
        {isActive ? t.archive : t.activate}
      </Button>
      {usageCount === 0 && (
        <DialogButton size="small" color="error" dialog={(close) => <ClassTypeDelete type={type} onClose={close} />}>
          {common.delete}
        </DialogButton>
      )}
    </>
  );
}

function ClassTypeLine({ type }: { type: AdminClassType }): ReactElement {
  const { name, isActive, description, language, category, minSize, maxSize, usageCount } = type;
  return (
    <Line actions={<Actions type={type} />}>
      <Row>
        <strong>{classTypeName(name)}</strong>
        <StatusBadge tone={isActive ? 'good' : 'neutral'}>{isActive ? t.active : t.archived}</StatusBadge>
      </Row>
      {description}
      <Detail
        parts={[
          LANGUAGE_NAMES[language],
          categoriesLabel(category),
          t.sizes(minSize, maxSize),
          listed(type.levels.map((level) => level.name)),
          common.classes(usageCount),
        ]}
      />
    </Line>
  );
}

/** On its own page, and in the Settings dialog, where the address belongs to the list of classes behind it. */
export function ClassTypeList(): ReactElement {
  return (
    <List resource="class-types" perPage={LIMITS.pageSize} disableSyncWithLocation>
      <Row sx={{ justifyContent: 'space-between', p: { xs: 2, sm: 2.5 } }}>
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {t.lead}
        </Typography>
        <DialogButton
          variant="outlined"
          startIcon={<Plus size={17} />}
          dialog={(close) => <ClassTypeCreate onClose={close} />}
        >
          {t.add}
        </DialogButton>
      </Row>
      <ListResults<AdminClassType> failure={t.loadFailed} empty={<Quiet>{t.none}</Quiet>}>
        {(types) => (
          <Lines>
            {types.map((type) => (
              <ClassTypeLine key={type.id} type={type} />
            ))}
          </Lines>
        )}
      </ListResults>
    </List>
  );
}
