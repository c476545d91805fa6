import type { AdminClassDetails } from '@contract/classes.ts';
import type { ClassMessageBody } from '@contract/mail.ts';
import { Alert, Button, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';

const BLANK: ClassMessageBody = { subject: '', message: '' };

const families = (count: number): string => plural(count, 'family', 'families');

export function ContactAllButton({ details: { id } }: { details: Pick<AdminClassDetails, 'id'> }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  // Outlives the dialog, so that a stray click outside it loses nothing.
  const [draft, setDraft] = useState(BLANK);
  const params = { path: { id } };
  const audience = useQuery({
    queryKey: ['mail', 'audience', id],
    queryFn: () => call(api.GET('/api/admin/classes/{id}/audience', { params })),
    enabled: isOpen,
  });
  const send = useAction(() => call(api.POST('/api/admin/classes/{id}/messages', { params, body: draft })), {
    inline: true,
    success: (sent) => `Your message is on its way to ${families(sent.families)}`,
    failure: 'Failed to send the message. Please try again.',
    onSuccess() {
      setOpen(false);
      setDraft(BLANK);
    },
  });
  const field = (name: keyof ClassMessageBody): ComponentProps<typeof TextField> => ({
    required: true,
    value: draft[name],
    onChange: (event) => setDraft({ ...draft, [name]: event.target.value }),
    error: name in send.fieldErrors,
    helperText: send.fieldErrors[name],
  });

  return (
    <>
      <Button variant="outlined" startIcon={<Mail size={16} />} onClick={() => setOpen(true)}>
        Contact All
      </Button>
      {isOpen && (
        <ConfirmDialog
          title="Contact All"
          confirmLabel="Send"
          mailTo={audience.data?.families}
          disabled={!audience.data?.families}
          action={{ ...send, error: Object.keys(send.fieldErrors).length > 0 ? undefined : send.error }}
          onConfirm={() => send.run()}
          onClose={() => setOpen(false)}
        >
          <div>Each family gets its own copy, and sees no one else's address.</div>
          <TextField label="Subject" {...field('subject')} />
          <TextField label="Message" multiline minRows={6} {...field('message')} />
          {audience.isError && (
            <Alert severity="error">Failed to count the recipients. Close this and try again.</Alert>
          )}
          {audience.data && audience.data.uninvited > 0 && (
            <Alert role="note" severity="warning">
              Left out: {families(audience.data.uninvited)} imported and not invited yet.
            </Alert>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
