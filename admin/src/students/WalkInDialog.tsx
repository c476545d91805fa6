import type { AdminClass } from '@contract/classes.ts';
import type { WalkIn, WalkInBody } from '@contract/desk.ts';
import { parseTrack } from '@contract/tracks.ts';
import { Alert, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { api, call } from '../api/client.ts';
import { useClassTypes } from '../api/queries.ts';
import { SeatDateInputs } from '../classes/details/SeatDateInputs.tsx';
import { common } from '../i18n/common.ts';
import { AGE_BAND_NAMES } from '../i18n/names.ts';
import { ClassPicker } from '../ui/ClassPicker.tsx';
import { ConsentInput } from '../ui/ConsentInput.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { classLabel, optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { Detail } from '../ui/page.tsx';
import { LOCALE_OPTIONS } from '../ui/pickers.tsx';
import { Lookalikes, type Known } from './Lookalikes.tsx';
import { t } from './texts.ts';

const BLANK: WalkInBody = {
  phone: '',
  name: '',
  childName: '',
  ageBand: 'primary',
  email: '',
  alert: '',
  whatsappConsent: false,
};

function Chosen({ known: { student, isParent }, onUndo }: { known: Known; onUndo: () => void }): ReactElement {
  const undo = (
    <Button size="small" onClick={onUndo}>
      {t.someoneElse}
    </Button>
  );
  return (
    <Alert severity="success" action={undo} sx={WIDE}>
      <strong>{isParent ? t.familyOf(student.name) : student.name}</strong>
      <Detail parts={[student.phone, student.email]} />
    </Alert>
  );
}

function ChildInputs({ isRequired }: { isRequired: boolean }): ReactElement {
  const isAdult = !useWatch<WalkInBody, 'childName'>({ name: 'childName' }) && !isRequired;
  const hint = isRequired ? undefined : t.childHint;
  return (
    <>
      <TextInput
        source="childName"
        label={t.childName}
        helperText={hint}
        validate={(name) => (isRequired && !name?.trim() ? 'ra.validation.required' : undefined)}
      />
      <SelectInput source="ageBand" label={common.ageGroup} options={optionsFrom(AGE_BAND_NAMES)} disabled={isAdult} />
    </>
  );
}

/** Until an age group is chosen, the class suggests one. */
function ClassChoice({
  value,
  onChange,
}: {
  value: AdminClass | null;
  onChange: (chosen: AdminClass | null) => void;
}): ReactElement {
  const { setValue, getFieldState } = useFormContext<WalkInBody>();
  const { data: types = [] } = useClassTypes();
  function choose(chosen: AdminClass | null): void {
    const level = parseTrack(chosen?.track ?? '');
    const own = types.find(({ id }) => id === chosen?.classTypeId)?.levels.find(({ track }) => track === chosen?.track);
    const ageBand = level ? (level.ageBand ?? 'secondary') : own?.ageBands[0];
    if (ageBand && ageBand !== 'adult' && !getFieldState('ageBand').isTouched) setValue('ageBand', ageBand);
    onChange(chosen);
  }
  return (
    <ClassPicker value={value} onChange={choose} helperText={value?.status === 'full' ? t.classIsFull : undefined} />
  );
}

/** From nothing to a seat: the family, the learner and the class are saved together. */
export function WalkInDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const [known, setKnown] = useState<Known>();
  const [target, setTarget] = useState<AdminClass | null>(null);
  const waitlist = target?.status === 'full';
  const isNewLearner = !known || known.isParent;

  function admit({ childName, ageBand, alert, language, startsOn, endsOn, ...family }: WalkInBody): Promise<WalkIn> {
    const who = isNewLearner
      ? {
          ...(known ? { userId: known.student.userId } : { ...family, language: language || undefined }),
          childName,
          ageBand,
        }
      : { learnerId: known.student.id };
    const dates = target && !waitlist && { startsOn, endsOn };
    return call(api.POST('/api/admin/walk-ins', { body: { ...who, alert, classId: target?.id, waitlist, ...dates } }));
  }

  function outcome({ name, status }: WalkIn): string {
    if (!target) return isNewLearner ? t.wasAdded(name) : '';
    if (status === 'offered') return t.isOffered(name, classLabel(target));
    return (status === 'waitlisted' ? t.isWaitlisted : t.isSeated)(name, classLabel(target));
  }

  return (
    <DialogForm
      title={t.addStudent}
      confirmLabel={target ? (waitlist ? t.addToWaitlist : t.addToClass) : common.save}
      wide
      defaultValues={BLANK}
      submit={admit}
      success={outcome}
      onSuccess={({ learnerId }) => void navigate(`/students/${learnerId}`)}
      onClose={onClose}
    >
      <FieldGrid>
        {known ? (
          <Chosen known={known} onUndo={() => setKnown(undefined)} />
        ) : (
          <>
            <TextInput source="phone" label={t.phone} helperText={t.phoneIsEnough} type="tel" autoFocus />
            <TextInput source="name" label={t.holderName} isRequired />
            <Lookalikes onChoose={setKnown} />
          </>
        )}
        {isNewLearner && <ChildInputs isRequired={Boolean(known)} />}
      </FieldGrid>
      <ClassChoice value={target} onChange={setTarget} />
      {target && !waitlist && <SeatDateInputs />}
      <FieldGrid>
        <TextInput source="alert" label={t.alert} helperText={t.alertHint} sx={WIDE} />
        {!known && (
          <>
            <TextInput source="email" label={t.email} helperText={t.emailHint} type="email" />
            <SelectInput source="language" label={t.mailLanguage} empty={t.schoolLanguage} options={LOCALE_OPTIONS} />
            <ConsentInput />
          </>
        )}
      </FieldGrid>
    </DialogForm>
  );
}
