import type { AdminClassType, LevelBody, LevelView } from '@contract/class-types.ts';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, IconButton, Typography } from '@mui/material';
import { ArrowUp, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { AGE_BAND_NAMES, classTypeName } from '../i18n/names.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { listed, optionsFrom } from '../ui/format.ts';
import { CheckboxesInput } from '../ui/inputs.tsx';
import { Item, Line, Lines } from '../ui/page.tsx';
import { t } from './texts.ts';

interface DialogProps {
  type: AdminClassType;
  onClose: () => void;
}

function LevelForm({ type, level, onClose }: DialogProps & { level?: LevelView }): ReactElement {
  return (
    <DialogForm<LevelBody, unknown>
      title={level ? t.editTitle(level.name) : t.addLevel}
      confirmLabel={common.save}
      record={{ name: level?.name ?? '', ageBands: level?.ageBands ?? [] }}
      submit={(body) =>
        level
          ? call(api.PATCH('/api/admin/levels/{id}', { ...byId(level.id), body }))
          : call(api.POST('/api/admin/class-types/{id}/levels', { ...byId(type.id), body }))
      }
      success={t.levelSaved}
      onClose={onClose}
    >
      <TextInput source="name" label={t.levelName} placeholder="P3" isRequired autoFocus />
      <CheckboxesInput source="ageBands" label={t.levelAges} options={optionsFrom(AGE_BAND_NAMES)} />
    </DialogForm>
  );
}

function LevelLine({ type, level, index }: { type: AdminClassType; level: LevelView; index: number }): ReactElement {
  const { id, name, ageBands } = level;
  const raise = useAction(() => call(api.PATCH('/api/admin/levels/{id}', { ...byId(id), body: { position: index } })));
  const confirmDelete = (close: () => void): ReactElement => (
    <DialogForm
      title={t.deleteQuestion(name)}
      confirmLabel={common.delete}
      danger
      submit={() => call(api.DELETE('/api/admin/levels/{id}', byId(id)))}
      success={t.levelDeleted}
      onClose={close}
    >
      {t.levelDeleteWarning}
    </DialogForm>
  );
  const actions = (
    <>
      <IconButton aria-label={t.moveUp(name)} disabled={index === 0 || raise.isPending} onClick={() => raise.run()}>
        <ArrowUp size={17} />
      </IconButton>
      <DialogButton size="small" dialog={(close) => <LevelForm type={type} level={level} onClose={close} />}>
        {common.edit}
      </DialogButton>
      <DialogButton size="small" color="error" dialog={confirmDelete}>
        {common.delete}
      </DialogButton>
    </>
  );
  return (
    <Line actions={actions}>
      <Item title={name} parts={[listed(ageBands.map((band) => AGE_BAND_NAMES[band])) || t.allAges]} />
    </Line>
  );
}

export function LevelsDialog({ type, onClose }: DialogProps): ReactElement {
  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{t.levelsOf(classTypeName(type.name))}</DialogTitle>
      <DialogContent sx={{ px: 0.5, pb: 0 }}>
        <Typography sx={{ px: 2.5, pb: 2, color: 'text.secondary' }}>{t.levelsLead}</Typography>
        <Lines>
          {type.levels.map((level, index) => (
            <LevelLine key={level.id} {...{ type, level, index }} />
          ))}
        </Lines>
      </DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={onClose}>
          {common.close}
        </Button>
        <DialogButton
          variant="contained"
          startIcon={<Plus size={17} />}
          dialog={(close) => <LevelForm type={type} onClose={close} />}
        >
          {t.addLevel}
        </DialogButton>
      </DialogActions>
    </Dialog>
  );
}
