import { LIMITS, lengthOf } from '@contract/limits.ts';
import type { Mark } from '@contract/marks.ts';
import { FileText, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useId } from 'react';
import { fitToLimit } from '../../forms/typing.ts';
import type { Controlled } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { FieldError, TextArea } from '../../ui/Field.tsx';
import { Picker } from '../../ui/picker/Picker.tsx';
import { usePicker } from '../../ui/picker/usePicker.ts';
import styles from './Apply.module.css';
import { RESUME_EXTENSIONS, resumeFault } from './resume.ts';

export function CountedText({ onChange, ...rest }: Controlled<string> & { label: string }): ReactNode {
  function fit(field: HTMLTextAreaElement): void {
    const { text, caret } = fitToLimit(field.value, field.selectionEnd, LIMITS.applicationText);
    if (text !== field.value) {
      field.value = text;
      field.setSelectionRange(caret, caret);
    }
    onChange(text);
  }

  function onInput({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void {
    if (nativeEvent instanceof InputEvent && nativeEvent.isComposing) onChange(target.value);
    else fit(target);
  }

  return (
    <TextArea
      {...rest}
      required
      hint={`${lengthOf(rest.value)}/${LIMITS.applicationText}`}
      onChange={onInput}
      onCompositionEnd={(event) => fit(event.currentTarget)}
    />
  );
}

export function AvailabilityField({ value, onChange, error }: Controlled<Mark[]>): ReactNode {
  const picker = usePicker(value);
  const report = useEffectEvent(onChange);
  useEffect(() => report(picker.marks), [picker.marks]);
  return (
    <div className="field">
      <FieldError>{error}</FieldError>
      <Picker picker={picker} />
    </div>
  );
}

export function ResumeField({ value: file, onChange, error }: Controlled<File | null>): ReactNode {
  const t = useText();
  const errorId = useId();
  const fault = file && resumeFault(file);
  const message = fault ? t.messages[fault] : error;
  return (
    <div className="field">
      <label className={styles.drop}>
        {file ? <FileText /> : <Upload />}
        <strong>{file?.name ?? t.apply.chooseFile}</strong>
        <span className="small muted">{t.apply.resumeHint}</span>
        <input
          type="file"
          accept={RESUME_EXTENSIONS.join(',')}
          aria-label={t.apply.resume}
          aria-invalid={Boolean(message)}
          aria-describedby={message && errorId}
          onChange={(event) => onChange(event.target.files?.[0] ?? null)}
        />
      </label>
      <FieldError id={errorId}>{message}</FieldError>
    </div>
  );
}
