import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactElement } from 'react';

interface DialogButtonProps extends ButtonProps {
  dialog: (close: () => void) => ReactElement;
}

/** A button with the dialog that it opens. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
